import { describe, expect, it } from 'vitest';
import { type Level, levels, range, seededRandom, sum } from 'parlour/kind';
import { cellsOf, randomFleet } from '../fleet.ts';
import { rules } from '../rules.ts';
import type { Options } from '../schemas.ts';
import { aim } from './aim.ts';
import { computer } from './index.ts';
import { countingGunner, hideFleet, sink } from './testing.ts';

/** Plays both seats through the rules, each from its own view, and throws at a refusal. */
function play(options: Options, level: Level, seed: number, mostActions = Infinity) {
  const random = seededRandom(seed);
  let state = rules.initial(options);
  const visible = [state, state];
  for (let actions = 0; actions < mostActions; actions++) {
    const status = rules.status(state);
    if ('outcomes' in status) break;
    const seat = status.awaiting[random(status.awaiting.length)];
    const action = computer.choose(rules.present(visible[seat]), seat, level, random);
    const events = rules.decide(state, seat, action, { random, names: ['ann', 'bob'] });
    if (!Array.isArray(events)) throw new Error(`${JSON.stringify(action)}: ${events.message}`);
    for (const event of events) {
      state = rules.evolve(state, event);
      for (const each of [0, 1]) {
        if ([each, 'everyone'].includes(rules.audience(event))) {
          visible[each] = rules.evolve(visible[each], event);
        }
      }
    }
  }
  return state;
}

function meanShots(games: number, deal, gunner) {
  const counts = range(1, games).map((seed) => {
    const random = seededRandom(seed);
    return sink(deal(10, random), (shots) => gunner(10, shots, random)).length;
  });
  return sum(counts) / games;
}

const hit = (row, column, ship) => ({ row, column, ship, sunk: false });
const miss = (row, column) => hit(row, column, null);

describe.each(levels)('%s', (level) => {
  it.each([
    { size: 10, firstShot: 'first-seat' },
    { size: 10, firstShot: 'either' },
    { size: 17, firstShot: 'either' },
  ])('plays a whole game with no refusal: %o', (options) => {
    for (const seed of [1, 2]) {
      expect(rules.status(play(options, level, seed))).toHaveProperty('outcomes');
    }
  });

  it('places, starts and fires on the biggest board', () => {
    const state = play({ size: 100, firstShot: 'either' }, level, 1, 15);
    expect([rules.turns(state, 0), rules.turns(state, 1)]).toEqual([2, 2]);
  });

  it('fires beside a ship that it has just found', () => {
    const { row, column } = aim(10, [hit(4, 7, 'destroyer')], level, seededRandom(1));
    expect(Math.abs(row - 4) + Math.abs(column - 7)).toBe(1);
  });

  it('does not always open with the same shot', () => {
    const openings = range(1, 20).map((seed) => aim(10, [], level, seededRandom(seed)));
    expect(new Set(openings.map((cell) => JSON.stringify(cell))).size).toBeGreaterThan(3);
  });
});

describe('the gunners', () => {
  it.each(['medium', 'hard', 'best'])('%s follows a ship the only way that it fits', (level) => {
    // The carrier has no room to run down the column.
    const shots = [miss(5, 1), hit(1, 1, 'aircraft carrier')];
    for (const seed of range(1, 10)) {
      const { row, column } = aim(10, shots, level, seededRandom(seed));
      expect(row).toBe(1);
      expect(column).toBeLessThanOrEqual(5);
    }
  });

  it('need clearly fewer shots at each level', () => {
    const means = levels.map((level) =>
      meanShots(120, randomFleet, (size, shots, random) => aim(size, shots, level, random)),
    );
    for (const n of range(1, 3)) expect(means[n]).toBeLessThan(means[n - 1] - 2);
    expect(means[3]).toBeLessThan(46);
  }, 60_000);
});

describe("the best level's fleet", () => {
  const ownFleet = (size, random) => hideFleet(size, 'best', random);

  it('lasts longer than a random one against a counting gunner', () => {
    const random = meanShots(200, randomFleet, countingGunner);
    expect(meanShots(200, ownFleet, countingGunner)).toBeGreaterThan(random + 2);
  }, 60_000);

  it('may be on any cell, and is on none as often as one time in three', () => {
    const tally = Array(100).fill(0);
    for (const seed of range(1, 600)) {
      for (const { row, column } of ownFleet(10, seededRandom(seed)).flatMap(cellsOf)) {
        tally[(row - 1) * 10 + column - 1]++;
      }
    }
    expect(Math.min(...tally)).toBeGreaterThan(20);
    expect(Math.max(...tally)).toBeLessThan(200);
  }, 60_000);
});
