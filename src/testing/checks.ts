import { inspect, isDeepStrictEqual } from 'node:util';
import type { Viewer } from '../engine/history.ts';
import type { Random } from '../engine/random.ts';
import type { CommonEvent, Seat, Tagged } from '../engine/rules.ts';

/** What the conformance suite cannot work out alone. `truth` is the view of every event. */
export interface Checks<View = object, Action = Tagged, Event = Tagged> {
  /**
   * The part of the truth that a viewer may know just after `event`. A kind with secrets must give
   * it. Two games in which it has always been the same must look the same to that viewer.
   */
  mayKnow?(truth: View, viewer: Viewer, event: Event | CommonEvent): unknown;
  /** Something for the seat to try, which may be refused. It may use secrets to hurry a game on. */
  randomAction?(truth: View, seat: Seat, random: Random): Action;
}

/** A check that a kind did not pass. */
export class Failure extends Error {}

export function insist(holds: boolean, failure: () => string): asserts holds {
  if (!holds) throw new Failure(failure());
}

/** As JSON, cut short enough to read. */
export function show(value: unknown): string {
  const text = value === undefined ? 'nothing' : JSON.stringify(value);
  return text.length > 300 ? `${text.slice(0, 300)}…` : text;
}

/** Where two values first differ, or `null` if they are the same. */
export function difference(one: unknown, other: unknown, path: string): string | null {
  if (isDeepStrictEqual(one, other)) return null;
  if (one instanceof Object && other instanceof Object) {
    for (const key of new Set([...Object.keys(one), ...Object.keys(other)])) {
      const within = difference(Reflect.get(one, key), Reflect.get(other, key), `${path}.${key}`);
      if (within) return within;
    }
    // JSON has no key whose value is undefined, and loses nothing by that.
    if (Array.isArray(one) ? Array.isArray(other) : isPlain(one) && isPlain(other)) return null;
  }
  const [first, second] = [one, other].map((value) => inspect(value, { breakLength: Infinity }));
  return one === other ? null : `${path} is ${first} in one and ${second} in the other`;
}

function isPlain(value: object): boolean {
  return Object.getPrototypeOf(value) === Object.prototype;
}
