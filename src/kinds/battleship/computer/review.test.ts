import { describe, expect, it } from 'vitest';
import { range, sameCell, seededRandom, valueAt } from 'parlour/kind';
import { cellsOf, collides, fitsBoard, randomFleet, shipAt } from '../fleet.ts';
import { rules } from '../rules.ts';
import { aim } from './aim.ts';
import { cellAt } from './chart.ts';
import { reviewer } from './index.ts';
import { sink } from './testing.ts';

const hit = (row, column, ship) => ({ row, column, ship, sunk: false });
const miss = (row, column) => hit(row, column, null);

/** The verdict on the last of the second seat's shots. */
function judgeLast(shots, size = 10) {
  const view = rules.present(rules.initial({ size, firstShot: 'either' }));
  const [before, after] = [shots.slice(0, -1), shots].map((own) => ({
    ...view,
    shots: [[miss(5, 5)], own],
  }));
  return reviewer.judge({ seat: 1, before, after });
}

describe('a verdict', () => {
  it('is within two points of a count of every whole fleet that agrees with the shots', () => {
    const sunk = [
      { ship: 'submarine', row: 1, column: 1, facing: 'west' },
      { ship: 'destroyer', row: 8, column: 2, facing: 'north' },
      { ship: 'patrol boat', row: 3, column: 9, facing: 'north' },
    ].flatMap((placement) => cellsOf(placement).map((cell) => ({ ...cell, ship: placement.ship })));
    const shots = [...sunk, miss(3, 3), miss(5, 8), hit(5, 5, 'aircraft carrier')];
    const cells = range(0, 99).map((index) => cellAt(index, 10));
    const [carriers, battleships] = ['aircraft carrier', 'battleship'].map((ship) =>
      cells
        .flatMap((cell) => ['north', 'west'].map((facing) => ({ ship, ...cell, facing })))
        .filter((placement) => fitsBoard(placement, 10))
        .filter((own) => shots.every((shot) => !shipAt([own], shot) === (shot.ship !== ship))),
    );
    const fleets = carriers.flatMap((carrier) =>
      battleships.filter((other) => !collides(other, [carrier])).map((other) => [carrier, other]),
    );

    const { heat, best } = judgeLast([...shots, miss(10, 10)]);
    for (const cell of cells.filter((each) => !shots.some((shot) => sameCell(shot, each)))) {
      const exact = (100 * fleets.filter((fleet) => shipAt(fleet, cell)).length) / fleets.length;
      expect(Math.abs(valueAt(heat, cell) * best.chance - exact)).toBeLessThan(2);
    }
  });

  it('names a certain hit that was passed over', () => {
    const shots = [hit(1, 1, 'patrol boat'), miss(2, 1), miss(10, 10)];
    const { best, chosen, heat } = judgeLast(shots);
    expect(best).toEqual({ row: 1, column: 2, chance: 1 });
    expect(chosen).toMatchObject({ row: 10, column: 10 });
    expect(chosen.chance).toBeLessThan(0.1);
    expect([heat[0][0], heat[0][1], heat[1][0]]).toEqual([0, 100, 0]);
  });

  it('knows that one ship cannot lie where another must', () => {
    // The destroyer must cover (1, 3), so the patrol boat can only run down its column.
    const shots = [hit(1, 1, 'destroyer'), miss(2, 1), hit(1, 4, 'patrol boat'), miss(1, 5)];
    expect(judgeLast([...shots, hit(2, 4, 'patrol boat')]).chosen.chance).toBe(1);
  });

  it('calls the chosen cell best when it ties for best', () => {
    for (const shot of [miss(5, 5), miss(6, 6)]) {
      const { best, chosen } = judgeLast([shot]);
      expect(best).toEqual(chosen);
    }
  });

  it('never calls a hit impossible, all through a game', () => {
    for (const seed of range(1, 5)) {
      const random = seededRandom(seed);
      const shots = sink(randomFleet(10, random), (fired) => aim(10, fired, 'easy', random));
      shots.forEach((shot, n) => {
        const { best, chosen } = judgeLast(shots.slice(0, n + 1));
        if (shot.ship) expect(chosen.chance).toBeGreaterThan(0);
        expect(chosen.chance).toBeLessThanOrEqual(best.chance);
      });
    }
  });

  it.each([
    [20, 1, 20],
    [21, 2, 11],
    [99, 5, 20],
    [100, 5, 20],
  ])('stays under 2 kB at size %i', (size, blockSize, across) => {
    const verdict = judgeLast([miss(size, size)], size);
    expect(verdict.blockSize).toBe(blockSize);
    expect(verdict.heat.map((row) => row.length)).toEqual(Array(across).fill(across));
    expect(verdict.chosen.chance).toBeGreaterThan(0);
    expect(JSON.stringify(verdict).length).toBeLessThan(2000);
  });
});
