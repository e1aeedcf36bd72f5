// Grows the Connect 4 opening book: `npx tsx scripts/make-book.ts [SEAT...]`.
// Each entry is saved as it is solved, so the script can be stopped and run again. Two can run at
// once, one for seat 0 and one for seat 1.
import { appendFileSync } from 'node:fs';
import { Book, type BookEntry, bookFile } from '../src/kinds/connect-four/solver/book.ts';
import {
  afterDrop,
  emptyBoard,
  isOver,
  openColumns,
} from '../src/kinds/connect-four/solver/position.ts';
import { Solver } from '../src/kinds/connect-four/solver/solver.ts';
import type { View } from '../src/kinds/connect-four/state.ts';

/** The book has every position with this many discs or fewer that the computer can meet. */
const FULL_DISCS = 9;
/** Each round goes deeper after the positions that took this many thousand nodes: slowest first. */
const ROUNDS = [Infinity, 2000, 1000, 500, 250];

appendFileSync(bookFile, '');
const book = Book.read();
const warmSolver = new Solver(book, 1024);

function isAlwaysFollowed({ moves }: View): boolean {
  return moves.length + 2 <= FULL_DISCS;
}

function solveAndSave(view: View): BookEntry {
  // Where the effort decides what comes next, it is measured as a worker would meet it: cold.
  const solver = isAlwaysFollowed(view) ? warmSolver : new Solver(book, 16);
  const before = solver.nodesSearched;
  const move = solver.bestMove(view);
  const entry = { ...move, effort: Math.round((solver.nodesSearched - before) / 1000) };
  book.add(view.moves, entry);
  appendFileSync(bookFile, Book.line(view.moves, entry));
  return entry;
}

function replies(view: View): View[] {
  if (isOver(view)) return [];
  return openColumns(view)
    .map((column) => afterDrop(view, column))
    .filter((next) => !isOver(next));
}

/** Follows the computer's one choice, then each of the opponent's. */
function cover(view: View, slowEffort: number): void {
  const { column, effort } = book.find(view.moves) ?? solveAndSave(view);
  if (!isAlwaysFollowed(view) && effort < slowEffort) return;
  for (const next of replies(afterDrop(view, column))) cover(next, slowEffort);
}

const seats = process.argv.length > 2 ? process.argv.slice(2) : ['0', '1'];
if (seats.some((seat) => seat !== '0' && seat !== '1')) throw new Error('A seat is 0 or 1');
const starts = seats.flatMap((seat) => (seat === '0' ? [emptyBoard] : replies(emptyBoard)));
for (const slowEffort of ROUNDS) {
  for (const start of starts) cover(start, slowEffort);
  console.log(`Covered the replies to every position of effort ${slowEffort} or more`);
}
