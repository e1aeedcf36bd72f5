import { expect, test } from 'vitest';
import {
  deadlineOf,
  flaggedSeats,
  makeClock,
  NEVER,
  pauseClock,
  pressClock,
  readClock,
  resumeClock,
} from './clock.ts';
import { range } from './lists.ts';
import { seededRandom } from './random.ts';

const control = { seconds: 10, increment: 2 };
const banksOf = ({ dials }) => dials.map(({ bank }) => bank);
/** Three seats that have each had a first turn, with those given running from 0. */
const begun = (...running) => pressClock(makeClock(control, 3, 0), 0, [0, 1, 2], running);

test('a first turn spends the allowance and earns nothing, and later ones use the bank', () => {
  const waiting = pressClock(makeClock(control, 2, 30), 0, [], [0]);
  expect(deadlineOf(waiting)).toBe(30_000);
  const second = pressClock(waiting, 25_000, [0], [0]);
  expect(second.dials[0]).toEqual({ bank: 10_000, allowance: null });
  const third = pressClock(second, 28_000, [0], [1]);
  expect([banksOf(third), deadlineOf(third)]).toEqual([[9000, 10_000], 58_000]);
});

test('the first flag falls at its deadline, and flags that fall together are all named', () => {
  expect(flaggedSeats(begun(0, 2), 9999)).toEqual([]);
  expect(flaggedSeats(begun(0, 2), 10_000)).toEqual([0, 2]);
  expect(flaggedSeats(pressClock(begun(2), 1000, [], [0, 2]), 99_000)).toEqual([2]);
  expect([deadlineOf(begun()), flaggedSeats(begun(), 99_000)]).toEqual([null, []]);
});

test('a dial shows no less than nothing, and no more for an earlier time', () => {
  expect(banksOf(readClock(begun(1), 99_000))).toEqual([10_000, 0, 10_000]);
  expect(banksOf(readClock(begun(1), -5000))).toEqual([10_000, 10_000, 10_000]);
});

test('a pause costs nothing, and one that comes after the flag gives the turn back', () => {
  const paused = pauseClock(begun(1), 4000);
  expect([deadlineOf(paused), flaggedSeats(paused, 99_000)]).toEqual([NEVER, []]);
  expect(deadlineOf(resumeClock(paused, 100_000, [1]))).toBe(106_000);
  expect(deadlineOf(resumeClock(pauseClock(begun(1), 12_000), 100_000, [1]))).toBe(110_000);
});

test("a pause puts off the end of a tournament's call", () => {
  const calling = { ...begun(), call: { since: 0, until: 120_000, near: [], resigned: [] } };
  expect(deadlineOf(resumeClock(pauseClock(calling, 20_000), 500_000, []))).toBe(600_000);
});

test('however eight seats run and move, each bank is its start, less its waits, plus its increments', () => {
  const random = seededRandom(1);
  const seats = range(0, 7);
  let clock = pressClock(makeClock({ seconds: 1000, increment: 1 }, 8, 0), 0, seats, []);
  const banks = seats.map(() => 1_000_000);
  for (let step = 0, now = 0; step < 200; step++) {
    const wait = random(3000);
    const movers = clock.running.filter(() => random(2));
    for (const seat of clock.running) banks[seat] += 1000 * Number(movers.includes(seat)) - wait;
    const running = seats.filter(() => random(2));
    clock = pressClock(clock, (now += wait), movers, running);
  }
  expect(banksOf(clock)).toEqual(banks);
});
