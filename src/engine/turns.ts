import type { History } from './history.ts';
import { sum } from './lists.ts';
import type { Rules, Seat } from './rules.ts';
import { seatsOf } from './ruling.ts';

/** A turn, with the states that its seat could see just before and after it. */
export interface TurnTaken {
  seat: Seat;
  before: unknown;
  after: unknown;
}

/** A game's turns, in order. */
export function turnsIn(rules: Rules, options: object, history: History): TurnTaken[] {
  const seats = seatsOf(rules);
  const turns: TurnTaken[] = [];
  for (const seat of seats) {
    let before = rules.initial(options);
    for (const event of history.tail(seat, 0).events) {
      const after = rules.evolve(before, event);
      if (rules.turns(after, seat) > rules.turns(before, seat)) {
        turns[sum(seats.map((each) => rules.turns(after, each))) - 1] = { seat, before, after };
      }
      before = after;
    }
  }
  return turns;
}
