import { type History, maySee } from '../engine/history.ts';
import { range } from '../engine/lists.ts';
import type { Rules, Tagged } from '../engine/rules.ts';
import { turnsIn, type TurnTaken } from '../engine/turns.ts';
import type { Game } from '../play/game.ts';
import { parseOwnJson } from '../protocol/json.ts';

const EVENTS_IN_A_PAGE = 500;

/** A game, in a form that threads share, so that sending even the longest copies nothing. */
export interface SharedGame {
  gameId: string;
  kind: string;
  options: object;
  seats: number;
  /** Its events, secrets included. */
  pages: SharedArrayBuffer[];
}

export function toPage(events: Tagged[]): SharedArrayBuffer {
  const text = JSON.stringify(events);
  const page = new SharedArrayBuffer(Buffer.byteLength(text));
  Buffer.from(page).write(text);
  return page;
}

/** Kept from move to move, so that a long game costs the main thread no more than a short one. */
const fullPages = new WeakMap<History, SharedArrayBuffer[]>();

/** For a kind that hides nothing, so that a watcher has seen every event. */
export function sharedGameOf({ record, history }: Game): SharedGame {
  const full = fullPages.get(history) ?? [];
  fullPages.set(history, full);
  const nextPage = (): SharedArrayBuffer => {
    const after = full.length * EVENTS_IN_A_PAGE;
    return toPage(history.tail(null, after, after + EVENTS_IN_A_PAGE).events);
  };
  while ((full.length + 1) * EVENTS_IN_A_PAGE <= history.length) full.push(nextPage());
  const { id: gameId, kind, options, seats } = record;
  return { gameId, kind, options, seats: seats.length, pages: [...full, nextPage()] };
}

export function eventsOf({ pages }: SharedGame): Tagged[] {
  return pages.flatMap((page) => parseOwnJson<Tagged[]>(Buffer.from(page).toString()));
}

export function turnsOf(rules: Rules, game: SharedGame): TurnTaken[] {
  const { options, seats } = game;
  const events = eventsOf(game);
  const seen = range(0, seats - 1).map((seat) =>
    events.filter((event) => maySee(rules, seat, event)),
  );
  return turnsIn(rules, options, seen);
}
