import { range } from 'parlour/kind';
import { COLUMNS, LINE, ROWS } from '../standard.ts';
import {
  emptyCells,
  fold,
  isWon,
  landingRow,
  legalActions,
  seatToMove,
  type View,
} from '../state.ts';

export const emptyBoard = fold.initial({ columns: COLUMNS, rows: ROWS, connect: LINE }, 2);
export const allColumns = range(1, COLUMNS);

export class PositionError extends Error {}

export function isOver(view: View): boolean {
  return isWon(view) || emptyCells(view) === 0;
}

export function openColumns(view: View): number[] {
  return legalActions(view).map(({ column }) => column);
}

export function afterDrop(view: View, column: number): View {
  const row = landingRow(view, column);
  if (row === null) throw new PositionError(`column ${column} is full`);
  return fold.evolve(view, { type: 'dropped', seat: seatToMove(view), row, column });
}

/** Reads a game still in play from its columns, such as "4453". */
export function parsePosition(moves: string): View {
  let view = emptyBoard;
  for (const move of moves) {
    if (!allColumns.includes(Number(move))) {
      throw new PositionError(`${JSON.stringify(move)} is not a column from 1 to ${COLUMNS}`);
    }
    view = afterDrop(view, Number(move));
    if (isWon(view)) throw new PositionError(`the game was won at move ${view.moves.length}`);
  }
  if (isOver(view)) throw new PositionError('the board is full');
  return view;
}
