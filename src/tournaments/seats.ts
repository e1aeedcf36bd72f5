// Who gets which seat in a Swiss. Each function takes the seats that an entrant has had so far.
import { sum } from '../engine/lists.ts';
import type { Seat } from '../engine/rules.ts';

/** Above any claim that a difference of 30 games could give. */
const MUST = 100;

/**
 * How strongly the first seat is due or, if negative, the second. After one seat twice running the
 * other is a must. Otherwise it is the one that they have had less, or else did not have last.
 */
export function claimToFirst(seats: Seat[]): number {
  const leanings = seats.map((seat) => (seat === 0 ? -1 : 1));
  const [last = 0, beforeLast] = leanings.toReversed();
  return (last === beforeLast ? MUST * last : 0) + 2 * sum(leanings) + last;
}

/** How strong a claim must be denied if these two meet. */
export function claimDenied(a: number, b: number): number {
  return a * b > 0 ? Math.min(Math.abs(a), Math.abs(b)) : 0;
}

/** Whether denying it gives someone the same seat a third time running. */
export function isMust(claim: number): boolean {
  return Math.abs(claim) > MUST / 2;
}
