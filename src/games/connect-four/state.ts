import { type Cell, type Grid, makeGrid, valueAt, withValue } from '../../engine/grid.ts';
import { range } from '../../engine/lists.ts';
import type { Fold, Seat } from '../../engine/rules.ts';

export const COLUMNS = 7;
export const ROWS = 6;
const LINE = 4;

export interface Event extends Cell {
  type: 'dropped';
  seat: Seat;
}

export interface View {
  board: Grid<Seat | null>;
  /** The columns played, in order: "4453". */
  moves: string;
  winningCells: Cell[];
}

/** Nothing is secret, so the state is the view. */
export const fold: Fold<object, View, View, Event> = {
  initial: () => ({ board: makeGrid(ROWS, COLUMNS, null), moves: '', winningCells: [] }),

  evolve(state, event) {
    if (event.type !== 'dropped') return state;
    const cell = { row: event.row, column: event.column };
    const board = withValue(state.board, cell, event.seat);
    return { board, moves: `${state.moves}${cell.column}`, winningCells: linesAt(board, cell) };
  },

  present: (state) => state,
};

export function seatToMove({ moves }: View): Seat {
  return moves.length % 2;
}

/** The row where a disc would settle, or `null` in a full column. */
export function landingRow({ board }: View, column: number): number | null {
  return board.findLastIndex((row) => row[column - 1] === null) + 1 || null;
}

const directions = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

/** Every cell of every winning line through `cell`. */
function linesAt(board: Grid<Seat | null>, cell: Cell): Cell[] {
  const others: Cell[] = [];
  for (const [down, right] of directions) {
    const [ahead, behind] = [run(board, cell, down, right), run(board, cell, -down, -right)];
    if (ahead + 1 + behind < LINE) continue;
    for (const step of range(-behind, ahead).filter((each) => each !== 0)) {
      others.push({ row: cell.row + step * down, column: cell.column + step * right });
    }
  }
  if (others.length === 0) return [];
  return [cell, ...others].sort((a, b) => a.row - b.row || a.column - b.column);
}

/** How many like discs follow `from` without a break. */
function run(board: Grid<Seat | null>, from: Cell, down: number, right: number): number {
  const next = { row: from.row + down, column: from.column + right };
  return valueAt(board, next) === valueAt(board, from) ? 1 + run(board, next, down, right) : 0;
}
