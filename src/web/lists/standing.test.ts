import { expect, test } from 'vitest';
import { isChallenge } from './standing.ts';

const afterOneTurn = (awaiting) => ({
  available: true,
  creator: 'ada',
  result: null,
  turns: 1,
  seats: ['ada', 'bob', 'cyd'].map((username) => ({ username, bot: false })),
  outcomes: [null, null, null],
  awaiting,
});

test('a game is a challenge to the last seat until that seat has moved', () => {
  expect(isChallenge(afterOneTurn([1]), 'cyd')).toBe(true);
  expect(isChallenge(afterOneTurn([1, 2]), 'cyd')).toBe(true);
  expect(isChallenge(afterOneTurn([0, 1]), 'cyd')).toBe(false);
});
