import { itemAt, type Level, type Random, sum } from 'parlour/kind';
import { cellsOf, type Fleet, type Placement } from '../fleet.ts';
import { type Berth, cellAt, cellsIn, count, heatAt, makeChart } from './chart.ts';
import { pickWeighted } from './weighted.ts';

/** How strongly a level avoids the cells that a counting gunner tries first. */
const shyness: Record<Level, number> = { easy: 0, medium: 0, hard: 2, best: 4 };

/**
 * Places the next ship of an incomplete fleet. Every free berth is possible, so that an opponent who
 * knows this code can rule none out.
 */
export function hideShip(size: number, fleet: Fleet, level: Level, random: Random): Placement {
  // To the other ships, a cell that is taken is as closed as one where a shot missed.
  const taken = fleet.flatMap(cellsOf).map((cell) => ({ ...cell, ship: null, sunk: false }));
  const unplaced = makeChart(size, taken).targets.filter(
    ({ ship }) => !fleet.some((placement) => placement.ship === ship),
  );
  const { ship, length, berths } = itemAt(unplaced, 0);

  const heat = count(size, makeChart(size, []).targets);
  const exposure = (berth: Berth): number =>
    sum(cellsIn(berth, length).map((cell) => heatAt(heat, cell)));
  // The short ships decide how long a game lasts. The long ones keep the fleet hard to guess.
  const power = -shyness[level] / (length - 1);
  const { first, step } = pickWeighted(berths, (berth) => exposure(berth) ** power, random);
  return { ship, ...cellAt(first, size), facing: step === 1 ? 'west' : 'north' };
}
