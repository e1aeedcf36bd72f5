import { readFileSync } from 'node:fs';
import { itemAt } from 'parlour/kind';
import { COLUMNS } from '../standard.ts';

export const bookFile = new URL('../../../../data/connect-four-book.txt', import.meta.url);

export interface BookEntry {
  column: number;
  value: number;
  /** Thousands of nodes that it took to solve, which tells the book's script where to go deeper. */
  effort: number;
}

/** Solved openings. One entry serves every order of moves that reaches it, and its mirror image. */
export class Book {
  readonly #entries = new Map<string, BookEntry>();

  /** Each line of `text` is `moves,column,value,effort`. */
  constructor(text = '') {
    for (const line of text.match(/\S+/g) ?? []) {
      const fields = line.split(',');
      const number = (index: number): number => Number(itemAt(fields, index));
      this.add(itemAt(fields, 0), { column: number(1), value: number(2), effort: number(3) });
    }
  }

  static read(): Book {
    return new Book(readFileSync(bookFile, 'utf8'));
  }

  static line(moves: string, { column, value, effort }: BookEntry): string {
    return `${moves},${column},${value},${effort}\n`;
  }

  add(moves: string, entry: BookEntry): void {
    this.#entries.set(stacks(moves).join(), entry);
  }

  find(moves: string): BookEntry | undefined {
    const columns = stacks(moves);
    const entry = this.#entries.get(columns.join());
    if (entry) return entry;
    const mirrored = this.#entries.get(columns.reverse().join());
    return mirrored && { ...mirrored, column: COLUMNS + 1 - mirrored.column };
  }
}

/** Each column's discs from the bottom, as the digits of their seats after a leading 1. */
function stacks(moves: string): number[] {
  const columns = Array<number>(COLUMNS).fill(1);
  for (let turn = 0; turn < moves.length; turn++) {
    const index = Number(moves[turn]) - 1;
    columns[index] = itemAt(columns, index) * 2 + (turn % 2);
  }
  return columns;
}
