import { expect, it } from 'vitest';
import { KnownGames } from '../client/known-games.ts';
import { OneGame } from './one-game.ts';

const clock = { allowance: [null, null], remaining: [1000, 1000] };
const turn = (id: string, attemptId: string | null) => ({ id, seat: 0, clock, attemptId });

it.each([
  ['leaves an ordinary game', null, true],
  ["keeps to an attempt's game", 'marked', false],
])('%s when another is about to be lost on time', (_name, attemptId, leaves) => {
  const known = new KnownGames();
  const agent = new OneGame(known);
  known.track('first');
  expect(agent.take(turn('first', attemptId))).toBe(true);
  expect(agent.take(turn('urgent', null))).toBe(leaves);
  known.end('first', null);
  expect(agent.take(turn('urgent', null))).toBe(true);
});
