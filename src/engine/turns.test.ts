import { expect, test } from 'vitest';
import { turnsIn } from './turns.ts';

/** The state is the list of events seen, and a move is a turn. */
const rules = {
  initial: () => [],
  evolve: (seen, event) => [...seen, event],
  turns: (seen, seat) =>
    seen.filter((event) => event.type === 'moved' && event.seat === seat).length,
};
const moved = (seat) => ({ type: 'moved', seat });

test("turns come in the game's order, each with what its own seat could see", () => {
  const secret = { type: 'peeked', seat: 0 };
  const moves = [moved(2), moved(0), moved(2), moved(1)];
  const turns = turnsIn(rules, {}, [[secret, ...moves], moves, moves]);
  expect(turns).toEqual([
    { seat: 2, before: [], after: moves.slice(0, 1) },
    { seat: 0, before: [secret, moves[0]], after: [secret, ...moves.slice(0, 2)] },
    { seat: 2, before: moves.slice(0, 2), after: moves.slice(0, 3) },
    { seat: 1, before: moves.slice(0, 3), after: moves },
  ]);
});

test('a game in which nobody moved has no turns', () => {
  expect(turnsIn(rules, {}, [[{ type: 'seated', seat: 1 }], []])).toEqual([]);
});
