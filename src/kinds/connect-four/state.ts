import {
  type Cell,
  type Fold,
  type Grid,
  itemAt,
  makeGrid,
  range,
  type Seat,
  valueAt,
  withValue,
} from 'parlour/kind';
import type { Action, Options } from './schemas.ts';
import { LINE } from './standard.ts';

/** One character for each column, so that `moves` is as long as the game. */
const COLUMN_NAMES = '123456789abc';

export interface Event extends Cell {
  type: 'dropped';
  seat: Seat;
}

export interface View {
  board: Grid<Seat | null>;
  /** The columns played, in order: "4453". Columns 10, 11 and 12 are a, b and c. */
  moves: string;
  winningCells: Cell[];
  /** How many in a line win, if not four. */
  connect?: number;
}

/** Nothing is secret, so the state is the view. */
export const fold: Fold<Options, View, View, Event> = {
  initial: ({ columns, rows, connect }) => ({
    board: makeGrid(rows, columns, null),
    moves: '',
    winningCells: [],
    ...(connect !== LINE && { connect }),
  }),

  evolve(state, event) {
    if (event.type !== 'dropped') return state;
    const cell = { row: event.row, column: event.column };
    const board = withValue(state.board, cell, event.seat);
    const moves = state.moves + COLUMN_NAMES.charAt(cell.column - 1);
    const { connect } = state;
    const winningCells = linesAt(board, cell, connect ?? LINE);
    return connect ? { board, moves, winningCells, connect } : { board, moves, winningCells };
  },

  present: (state) => state,
};

export function legalActions({ board }: View): Action[] {
  const drops: Action[] = [];
  itemAt(board, 0).forEach((disc, index) => {
    if (disc === null) drops.push({ type: 'drop', column: index + 1 });
  });
  return drops;
}

export function widthOf({ board }: View): number {
  return itemAt(board, 0).length;
}

/** The column of the latest disc, or `null` on an empty board. */
export function lastColumn({ moves }: View): number | null {
  return moves === '' ? null : COLUMN_NAMES.indexOf(moves.slice(-1)) + 1;
}

export function seatToMove({ moves }: View): Seat {
  return moves.length % 2;
}

/** The row where a disc would settle, or `null` in a full column. */
export function landingRow({ board }: View, column: number): number | null {
  return board.findLastIndex((row) => row[column - 1] === null) + 1 || null;
}

export function emptyCells(view: View): number {
  return view.board.length * widthOf(view) - view.moves.length;
}

export function isWon({ winningCells }: View): boolean {
  return winningCells.length > 0;
}

const directions = [
  { down: 0, right: 1 },
  { down: 1, right: 0 },
  { down: 1, right: 1 },
  { down: 1, right: -1 },
];

/** Every cell of every winning line through `cell`. */
function linesAt(board: Grid<Seat | null>, cell: Cell, connect: number): Cell[] {
  const others: Cell[] = [];
  for (const { down, right } of directions) {
    const ahead = run(board, cell, down, right);
    // Not `-down`, whose -0 would turn the loop's integers into floats.
    const behind = run(board, cell, 0 - down, 0 - right);
    if (ahead + 1 + behind < connect) continue;
    for (const step of range(-behind, ahead).filter((each) => each !== 0)) {
      others.push({ row: cell.row + step * down, column: cell.column + step * right });
    }
  }
  if (others.length === 0) return [];
  return [cell, ...others].sort((a, b) => a.row - b.row || a.column - b.column);
}

/** How many like discs follow `from` without a break. */
function run(board: Grid<Seat | null>, from: Cell, down: number, right: number): number {
  const disc = valueAt(board, from);
  for (let step = 1; ; step++) {
    const next = { row: from.row + step * down, column: from.column + step * right };
    if (valueAt(board, next) !== disc) return step - 1;
  }
}
