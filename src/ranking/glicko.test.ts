import { expect, test } from 'vitest';
import { afterIdling, rate, settledUntil } from './glicko.ts';

test("gives the figures of the example in Glickman's paper", () => {
  const strength = (rating: number, deviation: number) => ({ rating, deviation, volatility: 0.06 });
  const after = rate(strength(1500, 200), [
    { opponent: strength(1400, 30), points: 1 },
    { opponent: strength(1550, 100), points: 0 },
    { opponent: strength(1700, 300), points: 0 },
  ]);
  // The paper rounds as it goes, which moves its last digit.
  expect(after.rating).toBeCloseTo(1464.06, 1);
  expect(after.deviation).toBeCloseTo(151.52, 1);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

const WEEK = 7 * 24 * 3_600_000;
const regular = { rating: 1700, deviation: 60, volatility: 0.06 };

test('each idle week is a rating period with no games', () => {
  let expected = regular;
  for (let week = 0; week < 10; week++) expected = rate(expected, []);
  expect(expected.deviation).toBeGreaterThan(68);
  expect(afterIdling(regular, 10.9 * WEEK).deviation).toBeCloseTo(expected.deviation, 6);
});

test("a deviation grows to a newcomer's at most, and not at all if the clock is set back", () => {
  expect(afterIdling(regular, 5000 * WEEK)).toEqual({ ...regular, deviation: 350 });
  expect(afterIdling(regular, -5000 * WEEK)).toEqual(regular);
});

test('a rating is settled until its deviation passes 110', () => {
  const until = settledUntil(regular, 0);
  expect(afterIdling(regular, until - 1).deviation).toBeLessThanOrEqual(110);
  expect(afterIdling(regular, until).deviation).toBeGreaterThan(110);
  expect(settledUntil({ ...regular, deviation: 111 }, WEEK)).toBe(0);
});
