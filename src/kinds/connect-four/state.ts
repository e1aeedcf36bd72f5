import {
  type Cell,
  type Fold,
  type Grid,
  makeGrid,
  range,
  type Seat,
  valueAt,
  withValue,
} from 'parlour/kind';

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

export function emptyCells({ moves }: View): number {
  return ROWS * COLUMNS - moves.length;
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
function linesAt(board: Grid<Seat | null>, cell: Cell): Cell[] {
  const others: Cell[] = [];
  for (const { down, right } of directions) {
    const ahead = run(board, cell, down, right);
    // Not `-down`, whose -0 would turn the loop's integers into floats.
    const behind = run(board, cell, 0 - down, 0 - right);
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
  const disc = valueAt(board, from);
  for (let step = 1; ; step++) {
    const next = { row: from.row + step * down, column: from.column + step * right };
    if (valueAt(board, next) !== disc) return step - 1;
  }
}
