import { expect, test } from 'vitest';
import { dialText, lowBelow } from './dial.ts';

test.each([
  [0, '0:00.0'],
  [9_999, '0:09.9'],
  [10_000, '0:10'],
  [179_999, '2:59'],
  [3_900_000, '1:05:00'],
  [86_399_999, '23:59:59'],
  [14 * 86_400_000 - 1, '13d 23h'],
])('%i ms shows as %s', (ms, text) => {
  expect(dialText(ms)).toBe(text);
});

test.each([
  [60, 10_000],
  [180, 22_500],
  [86_400, 60_000],
])('a bank of %i s is low below %i ms', (seconds, ms) => {
  expect(lowBelow(seconds)).toBe(ms);
});
