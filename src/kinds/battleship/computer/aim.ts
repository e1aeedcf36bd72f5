import { type Cell, type Level, pick, type Random } from 'parlour/kind';
import type { Shot } from '../state.ts';
import { cellAt, type Chart, count, heatAt, hottest, makeChart } from './chart.ts';
import { shotValues } from './plan.ts';
import { pickWeighted } from './weighted.ts';

type Gunner = (chart: Chart, random: Random) => number;

const gunners: Record<Level, Gunner> = {
  easy: fireAroundWounds,
  medium: fireByChance(0),
  hard: fireByChance(4),
  best: (chart, random) => pick(hottest(shotValues(chart), chart.open), random),
};

/** The next cell to fire at, after these shots. */
export function aim(size: number, shots: readonly Shot[], level: Level, random: Random): Cell {
  return cellAt(gunners[level](makeChart(size, shots), random), size);
}

/** Fires anywhere until it hits, then all around the hits without noticing their line. */
function fireAroundWounds({ size, open, targets }: Chart, random: Random): number {
  const wounds = targets.flatMap((target) => target.wounds).map((wound) => cellAt(wound, size));
  const beside = open.filter((index) => {
    const { row, column } = cellAt(index, size);
    return wounds.some((hit) => Math.abs(hit.row - row) + Math.abs(hit.column - column) === 1);
  });
  return pick(beside.length > 0 ? beside : open, random);
}

/**
 * Finishes a wounded ship first. It fires only where a ship could lie, and the greater its `focus`,
 * the more it favours the likely cells.
 */
function fireByChance(focus: number): Gunner {
  return ({ size, open, targets }, random) => {
    const wounded = targets.filter(({ wounds }) => wounds.length > 0);
    const heat = count(size, wounded.length > 0 ? wounded : targets);
    if (wounded.length > 0) return pick(hottest(heat, open), random);
    const possible = open.filter((cell) => heatAt(heat, cell) > 0);
    return pickWeighted(possible, (cell) => heatAt(heat, cell) ** focus, random);
  };
}
