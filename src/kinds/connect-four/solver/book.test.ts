import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Book, bookFile } from './book.ts';
import {
  afterDrop,
  allColumns,
  emptyBoard,
  isOver,
  openColumns,
  parsePosition,
} from './position.ts';
import { Solver } from './solver.ts';

const text = readFileSync(bookFile, 'utf8');
const book = Book.read();
const solver = new Solver();

test('an entry serves other orders of its moves and its mirror image, but not other colours', () => {
  const small = new Book('1234,2,5,9\r\n');
  expect(small.find('3412')).toEqual({ column: 2, value: 5, effort: 9 });
  expect(small.find('7654')).toEqual({ column: 6, value: 5, effort: 9 });
  expect(small.find('2143')).toBeUndefined();
});

test('the book is at most 2 MB', () => {
  expect(text.length).toBeLessThanOrEqual(2_000_000);
});

test('only the centre wins the opening, and the columns beside it draw', () => {
  expect(book.find('')).toMatchObject({ column: 4, value: 1 });
  expect(allColumns.map((column) => book.find(`${column}`).value)).toEqual([2, 1, 0, -1, 0, 1, 2]);
});

test('the book has each position of up to 9 discs that its moves reach, and their values agree', () => {
  const replies = (view) => openColumns(view).map((column) => afterDrop(view, column));
  function follow(view) {
    if (isOver(view)) return solver.value(view);
    const { column, value } = book.find(view.moves) ?? expect.fail(`No entry for ${view.moves}`);
    const next = afterDrop(view, column);
    if (!isOver(next) && view.moves.length < 8) {
      expect(Math.min(...replies(next).map(follow)), view.moves).toBe(value);
    }
    return value;
  }
  [emptyBoard, ...replies(emptyBoard)].forEach(follow);
});

test('a sample of entries matches a search without the book', () => {
  const sample = text.match(/^\d{9,}/gm).filter((_, index) => index % 200 === 0);
  for (const moves of sample) {
    const { column, value } = book.find(moves);
    expect(solver.value(parsePosition(moves)), moves).toBe(value);
    expect(0 - solver.value(afterDrop(parsePosition(moves), column)), moves).toBe(value);
  }
});
