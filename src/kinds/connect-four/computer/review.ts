import { itemAt, type ReviewedTurn } from 'parlour/kind';
import { afterDrop, allColumns } from '../solver/position.ts';
import type { Solver } from '../solver/solver.ts';
import { bestValue, forOpponent } from '../solver/value.ts';
import { landingRow, type View } from '../state.ts';
import type { Solved, Verdict } from './verdict.ts';

export function judge(
  solver: Solver,
  { seat, before, after }: ReviewedTurn<View>,
  budgetMs: number,
): Verdict {
  const column = Number(after.moves.at(-1));
  const valueOf = (each: number): number | null =>
    landingRow(before, each) === null ? null : forOpponent(solver.value(afterDrop(before, each)));
  const values = solver.within(budgetMs, () => allColumns.map(valueOf));
  if (values === null) return { seat, column, solved: false };

  const played = Number(itemAt(values, column - 1));
  const best = bestValue(values);
  const balance = seat === 0 ? played : forOpponent(played);
  return { seat, column, solved: true, values, gaveAway: gaveAway(best, played), balance };
}

function gaveAway(best: number, played: number): Solved['gaveAway'] {
  if (Math.sign(played) === Math.sign(best)) return null;
  return best > 0 ? 'win' : 'draw';
}
