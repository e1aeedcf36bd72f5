/** The standard game, which is the only one that the solver knows. */
export const COLUMNS = 7;
export const ROWS = 6;
export const LINE = 4;
