import { sum } from './lists.ts';
import type { Rules, Seat, Tagged } from './rules.ts';

/** A turn, with the states that its seat could see just before and after it. */
export interface TurnTaken {
  seat: Seat;
  before: unknown;
  after: unknown;
}

/** A game's turns in order, from the events that each seat saw. */
export function turnsIn(rules: Rules, options: object, seen: Tagged[][]): TurnTaken[] {
  const seats = [...seen.keys()];
  const turns: TurnTaken[] = [];
  for (const [seat, events] of seen.entries()) {
    let before = rules.initial(options, seen.length);
    for (const event of events) {
      const after = rules.evolve(before, event);
      if (rules.turns(after, seat) > rules.turns(before, seat)) {
        turns[sum(seats.map((each) => rules.turns(after, each))) - 1] = { seat, before, after };
      }
      before = after;
    }
  }
  return turns;
}
