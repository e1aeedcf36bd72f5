// Connect 4 for the peers, who change a board in place. It is 42 cells, by row from the top.

const COLUMNS = 7;
const ROWS = 6;
export const EMPTY = -1;
export const CELLS = ROWS * COLUMNS;

type Board = Readonly<Record<number, number>>;

/** The cell where a disc would settle, or `null` if that is not a column with room. */
export function landingCell(board: Board, column: unknown): number | null {
  if (typeof column !== 'number' || !Number.isInteger(column)) return null;
  if (column < 1 || column > COLUMNS) return null;
  for (let cell = CELLS - COLUMNS + column - 1; cell >= 0; cell -= COLUMNS) {
    if (board[cell] === EMPTY) return cell;
  }
  return null;
}

export function winsAt(board: Board, cell: number): boolean {
  const line = (down: number, right: number): boolean =>
    1 + run(board, cell, down, right) + run(board, cell, -down, -right) >= 4;
  return line(0, 1) || line(1, 0) || line(1, 1) || line(1, -1);
}

function run(board: Board, from: number, down: number, right: number): number {
  const [column, next] = [(from % COLUMNS) + right, from + down * COLUMNS + right];
  if (column < 0 || column >= COLUMNS || next < 0 || next >= CELLS) return 0;
  return board[next] === board[from] ? 1 + run(board, next, down, right) : 0;
}
