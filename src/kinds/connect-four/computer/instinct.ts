import { type Cell, itemAt, range, sum, valueAt } from 'parlour/kind';
import { landingRow, seatToMove, type View } from '../state.ts';

/** How a line of four cells draws the eye, by how many discs of one colour it already holds. */
const BUILDING = [2, 5, 12, 0];
const SPOILING = [0, 3, 9, 0];
const ANSWERING = 3;

const directions = [
  { down: 0, right: 1, clarity: 1 },
  { down: 1, right: 0, clarity: 1 },
  { down: 1, right: 1, clarity: 0.7 },
  { down: 1, right: -1, clarity: 0.7 },
];

/**
 * How good an open column looks at a glance: it builds the mover's lines, spoils the other's, and
 * stays near the last disc. Finishing a line is left to looking ahead, which can then overlook it.
 */
export function appeal(view: View, column: number): number {
  const cell = { row: Number(landingRow(view, column)), column };
  const lines = directions.flatMap(({ down, right, clarity }) =>
    range(-3, 0).map((start) => {
      const cells = range(start, start + 3).map((step) => ({
        row: cell.row + step * down,
        column: cell.column + step * right,
      }));
      return clarity * lineAppeal(view, cells);
    }),
  );
  const isNearLastDisc = Math.abs(column - Number(view.moves.at(-1))) <= 1;
  return sum(lines) + (isNearLastDisc ? ANSWERING : 0);
}

function lineAppeal(view: View, cells: Cell[]): number {
  const discs = cells.map((cell) => valueAt(view.board, cell));
  if (discs.includes(undefined)) return 0;
  const mine = discs.filter((disc) => disc === seatToMove(view)).length;
  const theirs = discs.filter((disc) => disc !== null).length - mine;
  if (theirs === 0) return itemAt(BUILDING, mine);
  return mine === 0 ? itemAt(SPOILING, theirs) : 0;
}
