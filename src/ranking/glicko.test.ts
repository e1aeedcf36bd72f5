import { expect, test } from 'vitest';
import { rate } from './glicko.ts';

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
