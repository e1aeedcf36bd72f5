// docs/blocks.md states these.

/** Blocks run, and requests sent, with no wait and no turn taken. */
export const MOST_STEPS = 10_000_000;
export const MOST_REQUESTS = 1000;
export const MOST_CALL_DEPTH = 200;
export const MOST_SCRIPTS = 100;
export const MOST_LIST_ITEMS = 100_000;
export const MOST_LETTERS = 10_000;
/** In all of one game's lists and texts. */
export const MOST_ITEMS = 1_000_000;
/** For one press of Run. */
export const MOST_RESTARTS = 50;

export const figure = (number: number): string => number.toLocaleString('en');
