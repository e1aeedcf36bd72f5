import { maySee } from '../engine/history.ts';
import type { Tagged } from '../engine/rules.ts';
import { seatsOf } from '../engine/ruling.ts';
import { turnsIn, type TurnTaken } from '../engine/turns.ts';
import { type KindName, kindNamed } from '../games/kinds.ts';
import { parseOwnJson } from '../shapes/json.ts';

/** An ended game, in a form that threads share, so that sending even the longest copies nothing. */
export interface Story {
  gameId: string;
  kind: KindName;
  options: object;
  /** Its events, secrets included. */
  pages: SharedArrayBuffer[];
}

export function toPage(events: Tagged[]): SharedArrayBuffer {
  const text = JSON.stringify(events);
  const page = new SharedArrayBuffer(Buffer.byteLength(text));
  Buffer.from(page).write(text);
  return page;
}

export function turnsOf({ kind, options, pages }: Story): TurnTaken[] {
  const { rules } = kindNamed(kind);
  const events = pages.flatMap((page) => parseOwnJson<Tagged[]>(Buffer.from(page).toString()));
  const seen = seatsOf(rules).map((seat) => events.filter((event) => maySee(rules, seat, event)));
  return turnsIn(rules, options, seen);
}
