import { itemAt } from './lists.ts';

/** Rows and columns count from 1, and row 1 is the top row. */
export interface Cell {
  row: number;
  column: number;
}

export type Grid<T> = readonly (readonly T[])[];

export function makeGrid<T>(rows: number, columns: number, value: T): Grid<T> {
  return Array<T[]>(rows).fill(Array<T>(columns).fill(value));
}

/** `undefined` off the grid. */
export function valueAt<T>(grid: Grid<T>, { row, column }: Cell): T | undefined {
  // A negative index is looked up as a name, which is many times slower.
  return row < 1 || column < 1 ? undefined : grid[row - 1]?.[column - 1];
}

/** A copy that shares every other row with the original. */
export function withValue<T>(grid: Grid<T>, { row, column }: Cell, value: T): Grid<T> {
  return grid.with(row - 1, itemAt(grid, row - 1).with(column - 1, value));
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}
