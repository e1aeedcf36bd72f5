// The levels below best. Each looks a few discs ahead without fault, and chooses by instinct among
// the moves that look alike so far. So it loses as people do: to what it did not see coming.

import { type Level, pick, type Random } from 'parlour/kind';
import { afterDrop, isOver, openColumns } from '../solver/position.ts';
import type { Solver } from '../solver/solver.ts';
import { forOpponent } from '../solver/value.ts';
import { isWon, type View } from '../state.ts';
import { appeal } from './instinct.ts';

interface Habits {
  /** How many discs ahead it looks, its own included. One of these is drawn for each move. */
  foresight: number[];
  /** The chance, in per cent, that it does not notice a diagonal about to be finished. */
  missesDiagonals: number;
  /** The most that whim adds to a column's appeal. */
  whim: number;
}

const habits = {
  easy: { foresight: [1, 2, 2, 2, 2], missesDiagonals: 80, whim: 55 },
  medium: { foresight: [2, 4, 4, 4], missesDiagonals: 0, whim: 24 },
  hard: { foresight: [12, 14, 16], missesDiagonals: 0, whim: 10 },
} satisfies Record<Exclude<Level, 'best'>, Habits>;

export function fallibleColumn(
  solver: Solver,
  view: View,
  level: keyof typeof habits,
  random: Random,
): number {
  const { foresight, missesDiagonals, whim } = habits[level];
  const plies = pick(foresight, random);
  const seesDiagonals = random(100) >= missesDiagonals;

  const options = openColumns(view).map((column) => {
    const next = afterDrop(view, column);
    const overlooked = !seesDiagonals && losesOnlyToDiagonals(next);
    return {
      column,
      outlook: overlooked ? 0 : forOpponent(solver.foresee(next, plies - 1)),
      liking: appeal(view, column) + random(whim * 100) / 100,
    };
  });
  return options.reduce((best, option) =>
    (option.outlook - best.outlook || option.liking - best.liking) > 0 ? option : best,
  ).column;
}

function losesOnlyToDiagonals(view: View): boolean {
  if (isOver(view)) return false;
  const wins = openColumns(view)
    .map((column) => afterDrop(view, column))
    .filter(isWon);
  return wins.length > 0 && wins.every(isDiagonalWin);
}

function isDiagonalWin({ winningCells }: View): boolean {
  const rows = new Set(winningCells.map(({ row }) => row));
  const columns = new Set(winningCells.map(({ column }) => column));
  return rows.size === winningCells.length && columns.size === winningCells.length;
}
