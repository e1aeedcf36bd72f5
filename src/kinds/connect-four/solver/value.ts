// A value says how a game ends with perfect play, for the seat to move. 0 is a draw. A win counts
// the discs that the winner has left, including the winning one; a loss is the same, negated.

/** The value, for whoever plays it, of winning with the `ply`th disc from now. */
export function winValue(emptyCells: number, ply: number): number {
  return Math.floor((emptyCells - ply) / 2) + 1;
}

/** The same result as the other seat sees it. Never -0, which would not survive JSON. */
export function forOpponent(value: number): number {
  return 0 - value;
}

/** The highest of the columns' values. A full column has none. */
export function bestValue(values: readonly (number | null)[]): number {
  return Math.max(...values.filter((value) => value !== null));
}
