import type { Seat } from '../../../engine/rules.ts';
import { fold, isWon, landingRow, type View } from '../../../kinds/connect-four/state.ts';

/** A drop, and the board just before it. */
export interface Decision {
  view: View;
  seat: Seat;
  column: number;
}

/** Whether the seat would make a line by dropping there now. */
export function winsFor(view: View, column: number, seat: Seat): boolean {
  return landingRow(view, column) !== null && isWon(afterDrop({ view, seat, column }));
}

export function decisionsIn(last: View): Decision[] {
  const board = last.board.map((row) => row.map(() => null));
  let view: View = { ...last, board, moves: '', winningCells: [] };
  return Array.from(last.moves, (name, n) => {
    const decision = { view, seat: n % 2, column: parseInt(name, 16) };
    view = afterDrop(decision);
    return decision;
  });
}

function afterDrop({ view, seat, column }: Decision): View {
  return fold.evolve(view, { type: 'dropped', seat, column, row: landingRow(view, column) ?? 1 });
}
