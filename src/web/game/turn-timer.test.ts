import { expect, test } from 'vitest';
import { durationText, TurnTimer } from './turn-timer.ts';

const at = (ms: number) => new Date(ms).toISOString();

/** Each step is a time, an event's type, the seats whose turns it shows, and who is then awaited. */
function timesOf(steps: [number, string, number[], number[]?][], awaiting?: number[]) {
  const timer = new TurnTimer(at(0), awaiting);
  const turns = steps.flatMap(([ms, type, seats, next]) => {
    const shown = seats.map((seat) => ({ seat }));
    timer.time({ seq: 0, at: at(ms), type }, shown, next);
    return shown;
  });
  return turns.map((turn) => turn.ms);
}

test('a turn counts from the one before, and the first from when it could be taken', () => {
  expect(
    timesOf([
      [50, 'placed', []],
      [100, 'started', []],
      [130, 'aimed', []],
      [130, 'miss', [0]],
      [140, 'hinted', []],
      [200, 'hit', [1]],
      [150, 'after the date was set back', [0]],
    ]),
  ).toEqual([30, 70, undefined]);
});

test('seats that are awaited together are timed apart, unless they chose in secret', () => {
  const steps: Parameters<typeof timesOf>[0] = [
    [10, 'seated', [], [0, 1]],
    [30, 'picked', [1], [0]],
    [70, 'picked', [0], [0, 1]],
    [500, 'shown', [0], [1]],
    [500, 'shown', [1], []],
  ];
  expect(timesOf(steps, [0, 1])).toEqual([20, 60, undefined, undefined]);
});

test('a duration is as exact as is useful', () => {
  expect([0, 999, 1000, 59_999, 60_000].map(durationText)).toEqual([
    '0 ms',
    '999 ms',
    '1.0 s',
    '59.9 s',
    '1:00',
  ]);
});
