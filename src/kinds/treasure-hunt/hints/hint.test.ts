import { expect, test } from 'vitest';
import { range, seededRandom, unchained } from 'parlour/kind';
import { dealCave, hazards, holds } from '../cave.ts';
import { rules } from '../rules.ts';
import { act, after, deal, enter, eventsOf, wander } from '../testing.ts';
import { rounded } from './risk.ts';

const noDice = () => {
  throw new Error('A hint must not draw a random number');
};
const ask = (hunt) => eventsOf(hunt, { type: 'hint' }, noDice)[0].hint;

/** Plays to the end, checking that an action said to have no risk does not lose. */
function follow(start, random) {
  const hints = [];
  let hunt = start;
  while (!hunt.trail.last.outcome && hints.length < 5000) {
    const hint = ask(hunt);
    hints.push(hint);
    if (hint.action.type === 'move') {
      expect(hazards.filter((hazard) => holds(hunt.cave, hint.action.room, hazard))).toEqual([]);
    }
    expect(hint.risk > 0).toBe(hint.reason === 'gamble');
    hunt = act(hunt, hint.action, random);
  }
  return { hints, outcome: hunt.trail.last.outcome };
}

test('a fair cave is won by safe moves and one arrow', () => {
  for (const seed of range(1, 60)) {
    const random = seededRandom(seed);
    const { hints, outcome } = follow(deal(true, random), random);
    expect(outcome).toBe('won');
    expect(hints.filter(({ action }) => action.type === 'shoot')).toHaveLength(1);
  }
});

test('an ordinary cave is won without a gamble, by stirring the guard if need be', () => {
  const reasons = new Set();
  for (const seed of range(1, 30)) {
    const random = seededRandom(seed);
    const { hints, outcome } = follow(deal(false, random), random);
    expect(outcome).toBe('won');
    for (const { reason } of hints) reasons.add(reason);
  }
  expect([...reasons].sort()).toEqual(['approach', 'explore', 'kill', 'retreat', 'stir']);
});

test('after straying in a fair cave, the hints end the game and only a gamble can lose it', () => {
  let gambles = 0;
  for (const seed of range(1, 200)) {
    const random = seededRandom(seed);
    const { hints, outcome } = follow(wander(deal(true, random), seed % 30, random), random);
    expect(hints.at(-1).reason === 'gamble' ? ['won', 'guard'] : ['won']).toContain(outcome);
    expect(Math.max(...hints.map(({ risk }) => risk))).toBeLessThan(0.112);
    gambles += hints.filter(({ reason }) => reason === 'gamble').length;
  }
  expect(gambles).toBeGreaterThan(0);
});

test('a hint is the same whatever cave lies behind the trail', () => {
  for (const seed of range(1, 50)) {
    const random = seededRandom(seed);
    const hunt = wander(deal(seed % 2 === 0, random), seed, random);
    const elsewhere = after(rules.initial({ fair: false }), [
      { type: 'arranged', cave: dealCave(random).cave },
      ...unchained(hunt.trail),
    ]);
    expect(ask(elsewhere)).toEqual(ask(hunt));
  }
});

test('a hint is small', () => {
  const hunt = enter({ guard: 18, pits: [13, 16, 19], bats: [13, 17, 20] }, 1);
  expect(JSON.stringify(ask(hunt)).length).toBeLessThan(500);
});

test('rounding never turns a doubt into a certainty', () => {
  expect([0, 1e-9, 0.12345, 1 - 1e-9, 1].map(rounded)).toEqual([0, 0.001, 0.123, 0.999, 1]);
});
