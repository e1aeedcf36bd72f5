import type { Cell, Grid, Seat } from 'parlour/kind';

export interface Prospect extends Cell {
  /** The chance of a hit, from 0 to 1, to three significant figures. */
  chance: number;
}

/** What the seat that fired a shot could have known before it. */
export interface Verdict {
  seat: Seat;
  /**
   * The chance of a hit in each block, as a whole percentage of `best.chance`. A block shows its
   * likeliest cell, and is 0 only when no shot there could hit.
   */
  heat: Grid<number>;
  /** The cells along a block's side: 1 up to 20 x 20. The board's edge may cut the last ones short. */
  blockSize: number;
  /** The likeliest cell: the chosen one, if none was likelier. */
  best: Prospect;
  chosen: Prospect;
}
