import { emptyCells, isWon, type View } from '../state.ts';
import { Book } from './book.ts';
import { isOver } from './position.ts';
import { forOpponent, winValue } from './value.ts';
import { loadSearch, type Search } from './wasm.ts';

const TABLE_MEGABYTES = 128;
/** Looking this far for a quick end costs almost nothing, and often saves a full search. */
const QUICK_PLIES = 10;

class OutOfTime extends Error {}

/** Plays and values Connect 4 perfectly. What it learns from one position speeds up the next. */
export class Solver {
  readonly #book: Book;
  readonly #search: Search;
  #deadline = Infinity;

  constructor(book = new Book(), tableMegabytes = TABLE_MEGABYTES) {
    this.#book = book;
    this.#search = loadSearch(tableMegabytes, () => {
      if (performance.now() >= this.#deadline) throw new OutOfTime();
    });
  }

  get nodesSearched(): number {
    return this.#search.nodesSearched();
  }

  /** The position's value for the seat to move: see value.ts. */
  value(view: View): number {
    if (isOver(view)) return finalValue(view);
    return this.#book.find(view.moves)?.value ?? this.#solve(view);
  }

  /** The quickest win, or else a draw, or else the slowest loss. */
  bestMove(view: View): { column: number; value: number } {
    const known = this.#book.find(view.moves);
    if (known) return known;
    const value = this.#solve(view);
    return { column: this.#search.columnKeeping(view.moves, value), value };
  }

  /** The position's value if either seat can force a win within `plies` discs, and otherwise 0. */
  foresee(view: View, plies: number): number {
    if (isOver(view)) return finalValue(view);
    const empty = emptyCells(view);
    for (let ply = 1; ply <= Math.min(plies, empty); ply++) {
      const win = winValue(empty, ply);
      if (ply % 2 === 1 && this.#search.bound(view.moves, win) >= win) return win;
      if (ply % 2 === 0 && this.#search.bound(view.moves, 1 - win) <= -win) return -win;
    }
    return 0;
  }

  /** What `work` returns, or `null` if its searches outlast the budget. */
  within<T>(milliseconds: number, work: () => T): T | null {
    this.#deadline = performance.now() + milliseconds;
    try {
      return work();
    } catch (error) {
      if (error instanceof OutOfTime) return null;
      throw error;
    } finally {
      this.#deadline = Infinity;
    }
  }

  /** Closes in on the value with searches that each answer only "is it at least this?". */
  #solve(view: View): number {
    const quick = this.foresee(view, QUICK_PLIES);
    if (quick !== 0) return quick;
    let lower = forOpponent(winValue(emptyCells(view), 2));
    let upper = winValue(emptyCells(view), 1);
    while (lower < upper) {
      const target = Math.min(Math.max(1, lower + 1), upper);
      const bound = this.#search.bound(view.moves, target);
      if (bound >= target) lower = bound;
      else upper = bound;
    }
    return lower;
  }
}

function finalValue(view: View): number {
  return isWon(view) ? -winValue(emptyCells(view), 0) : 0;
}

let shared: Solver | undefined;

/** This thread's solver, with the opening book. Nothing is loaded or allocated until it is used. */
export function sharedSolver(): Solver {
  return (shared ??= new Solver(Book.read()));
}
