import { type Cell, type Grid, makeGrid, valueAt, withValue } from '../../engine/grid.ts';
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
  const others = directions
    .map(([down, right]) => [...run(board, cell, down, right), ...run(board, cell, -down, -right)])
    .filter((line) => line.length + 1 >= LINE);
  if (others.length === 0) return [];
  return [cell, ...others.flat()].sort((a, b) => a.row - b.row || a.column - b.column);
}

/** The unbroken run of like discs beyond `from`. */
function run(board: Grid<Seat | null>, from: Cell, down: number, right: number): Cell[] {
  const next = { row: from.row + down, column: from.column + right };
  if (valueAt(board, next) !== valueAt(board, from)) return [];
  return [next, ...run(board, next, down, right)];
}
