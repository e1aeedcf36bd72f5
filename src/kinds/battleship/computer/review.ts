import { type Grid, itemAt, range, type ReviewedTurn } from 'parlour/kind';
import type { View } from '../state.ts';
import {
  cellAt,
  type Chart,
  count,
  type Heat,
  heatAt,
  hottest,
  indexOf,
  makeChart,
  makeHeat,
  spread,
} from './chart.ts';
import type { Prospect, Verdict } from './verdict.ts';

/** A verdict is stored for every shot, so a big board's map is coarser. */
const mostBlocksAcross = 20;

export function judge({ seat, before, after }: ReviewedTurn<View>): Verdict {
  const { size } = before;
  const shots = itemAt(before.shots, seat);
  const chart = makeChart(size, shots);
  const chances = hitChances(chart);

  const chosen = indexOf(itemAt(itemAt(after.shots, seat), shots.length), size);
  const likeliest = hottest(chances, chart.open);
  const best = likeliest.includes(chosen) ? chosen : itemAt(likeliest, 0);
  const prospect = (cell: number): Prospect => ({
    ...cellAt(cell, size),
    chance: Number(heatAt(chances, cell).toPrecision(3)),
  });

  const blockSize = Math.ceil(size / mostBlocksAcross);
  const heat = blockMaxima(chart, chances, blockSize).map((row) =>
    row.map((chance) => percentage(chance / heatAt(chances, best))),
  );
  return { seat, heat, blockSize, best: prospect(best), chosen: prospect(chosen) };
}

/** Ships cannot overlap, so a berth counts for less where another ship is likely to be. */
function hitChances({ size, open, targets }: Chart): Heat {
  const alone = targets.map((target) => count(size, [target]));
  const chances = makeHeat(size);
  targets.forEach((target, n) => {
    const free = makeHeat(size, 1);
    for (const other of alone.toSpliced(n, 1)) {
      for (const cell of open) free[cell] = heatAt(free, cell) * complement(heatAt(other, cell));
    }
    const heat = makeHeat(size);
    const total = spread(heat, target, 1, free);
    for (const cell of open) {
      chances[cell] = Math.min(1, heatAt(chances, cell) + heatAt(heat, cell) / total);
    }
  });
  return chances;
}

/** A certainty that was added up from shares may be a rounding error away from 1. */
function complement(chance: number): number {
  return chance > 1 - 1e-9 ? 0 : 1 - chance;
}

function blockMaxima({ size, open }: Chart, chances: Heat, blockSize: number): Grid<number> {
  const across = Math.ceil(size / blockSize);
  const maxima = makeHeat(across);
  for (const cell of open) {
    const { row, column } = cellAt(cell, size);
    const block = { row: Math.ceil(row / blockSize), column: Math.ceil(column / blockSize) };
    const index = indexOf(block, across);
    maxima[index] = Math.max(heatAt(maxima, index), heatAt(chances, cell));
  }
  return range(0, across - 1).map((row) => [...maxima.subarray(row * across, (row + 1) * across)]);
}

/** Keeps 0 for the impossible. */
function percentage(fraction: number): number {
  return fraction > 0 ? Math.max(1, Math.round(100 * fraction)) : 0;
}
