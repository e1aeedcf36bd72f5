import { maySee } from '../engine/history.ts';
import { range } from '../engine/lists.ts';
import type { Rules, Tagged } from '../engine/rules.ts';
import { turnsIn, type TurnTaken } from '../engine/turns.ts';
import { parseOwnJson } from '../protocol/json.ts';

/** An ended game, in a form that threads share, so that sending even the longest copies nothing. */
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

export function turnsOf(rules: Rules, { options, seats, pages }: SharedGame): TurnTaken[] {
  const events = pages.flatMap((page) => parseOwnJson<Tagged[]>(Buffer.from(page).toString()));
  const seen = range(0, seats - 1).map((seat) =>
    events.filter((event) => maySee(rules, seat, event)),
  );
  return turnsIn(rules, options, seen);
}
