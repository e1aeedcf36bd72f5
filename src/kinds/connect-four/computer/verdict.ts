import type { Seat } from 'parlour/kind';

/**
 * Values are as in solver/value.ts: 0 is a draw, a win is positive and the sooner the higher, and a
 * loss is negative and the sooner the lower. None is further from 0 than this.
 */
export const LARGEST_VALUE = 18;

interface Played {
  seat: Seat;
  column: number;
}

export interface Solved extends Played {
  solved: true;
  /** The value of each column from the left, for the seat that moved. A full column has none. */
  values: (number | null)[];
  /** What the seat could have forced before the move, and no longer could after it. */
  gaveAway: 'win' | 'draw' | null;
  /** For the graph: the value after the move, always for seat 0. */
  balance: number;
}

/** An early position that was past its time budget. */
interface Unsolved extends Played {
  solved: false;
}

export type Verdict = Solved | Unsolved;
