// A set of cells is 64 bits: a byte for each column from the left, a bit for each row from the
// bottom. The two spare bits of each byte keep lines from wrapping round to the next column.

export const COLUMNS = 7;
export const ROWS = 6;
export const CELLS = COLUMNS * ROWS;

const BOTTOM_ROW: u64 = 0x01010101010101;
export const BOARD: u64 = BOTTOM_ROW * 0b111111;
/** Rows 1, 3 and 5 from the bottom, which the first player gets if the board fills up in pairs. */
export const ODD_ROWS: u64 = BOTTOM_ROW * 0b010101;
export const EVEN_ROWS: u64 = BOTTOM_ROW * 0b101010;

// How far a set shifts to step along each kind of line.
export const UP: u64 = 1;
export const FALLING: u64 = 7;
export const ACROSS: u64 = 8;
export const RISING: u64 = 9;

export function count(cells: u64): i32 {
  return popcnt(cells) as i32;
}

export function firstOf(cells: u64): u64 {
  return cells & (0 - cells);
}

export function hasSeveral(cells: u64): bool {
  return (cells & (cells - 1)) !== 0;
}

/** From 0 at the left. */
export function columnIndex(cell: u64): i32 {
  return (ctz(cell) as i32) >> 3;
}

export function columnOf(cell: u64): u64 {
  return (0b111111 as u64) << (columnIndex(cell) * ACROSS);
}

export function playable(filled: u64): u64 {
  return (filled + BOTTOM_ROW) & BOARD;
}

/** In each column, the cells under the lowest of `cells`, or all of a column that has none. */
export function below(cells: u64): u64 {
  return ((cells | (BOTTOM_ROW << ROWS)) - BOTTOM_ROW) & ~cells & BOARD;
}

function gapsAlong(discs: u64, step: u64): u64 {
  const pairs = discs & (discs >> step);
  const twoBehind = pairs << (2 * step);
  const twoAhead = pairs >> step;
  return (
    (twoBehind & ((discs << (3 * step)) | (discs >> step))) |
    (twoAhead & ((discs >> (3 * step)) | (discs << step)))
  );
}

/** The empty cells that would give `discs` four in a line. */
export function threats(discs: u64, filled: u64): u64 {
  const stacked = (discs << 1) & (discs << 2) & (discs << 3);
  const gaps = gapsAlong(discs, ACROSS) | gapsAlong(discs, RISING) | gapsAlong(discs, FALLING);
  return (stacked | gaps) & (BOARD ^ filled);
}

function foursAlong(discs: u64, step: u64): u64 {
  const pairs = discs & (discs >> step);
  return pairs & (pairs >> (2 * step));
}

export function hasFour(discs: u64): bool {
  const straight = foursAlong(discs, UP) | foursAlong(discs, ACROSS);
  return (straight | foursAlong(discs, RISING) | foursAlong(discs, FALLING)) !== 0;
}

/** The moves after which the opponent cannot win at once. */
export function safeMoves(filled: u64, theirThreats: u64): u64 {
  const moves = playable(filled);
  const blocks = moves & theirThreats;
  if (hasSeveral(blocks)) return 0;
  return select(blocks, moves, blocks !== 0) & ~(theirThreats >> 1);
}

export function mirrored(cells: u64): u64 {
  return bswap(cells) >> 8;
}
