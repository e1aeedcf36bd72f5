import { expect, test } from 'vitest';
import { makeGrid, sameCell, valueAt, withValue } from './grid.ts';

const cell = (row: number, column: number) => ({ row, column });

test('a change touches one cell of a copy, counted from 1 at the top left', () => {
  const empty = makeGrid(2, 3, '.');
  const marked = withValue(empty, cell(1, 3), 'x');
  expect([empty, marked].map((grid) => grid.map((row) => row.join('')))).toEqual([
    ['...', '...'],
    ['..x', '...'],
  ]);
  expect(valueAt(marked, cell(1, 3))).toBe('x');
  expect(marked[1]).toBe(empty[1]);
});

test.each([cell(0, 1), cell(1, 0), cell(-1, 1), cell(3, 1), cell(1, 4)])(
  '%j is off the grid',
  (at) => {
    expect(valueAt(makeGrid(2, 3, '.'), at)).toBeUndefined();
  },
);

test('cells are the same only in both row and column', () => {
  const others = [cell(1, 2), cell(1, 1), cell(2, 2), cell(2, 1)];
  expect(others.map((other) => sameCell(cell(1, 2), other))).toEqual([true, false, false, false]);
});
