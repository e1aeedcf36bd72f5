// A set of lines is 64 bits, one for each way of making four. There are 69 ways, so the five highest
// upright ones are left out. That does no harm, as these sets only guide the order of moves.

import { ACROSS, BOARD, COLUMNS, FALLING, RISING, ROWS, UP } from './board';

const LINES_BY_CELL = memory.data(64 * sizeof<u64>(), 8);
let nextLine: u64 = 1;

function slotOf(cells: u64): usize {
  return LINES_BY_CELL + (ctz(cells) as usize) * sizeof<u64>();
}

/** Gives a bit to each line of one direction, and returns them all. */
function numberLines(step: u64): u64 {
  const shape: u64 = 1 | (1 << step) | (1 << (2 * step)) | (1 << (3 * step));
  let numbered: u64 = 0;
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const line = rotl<u64>(shape, column * ACROSS + row);
      if ((line & ~BOARD) !== 0) continue;
      for (let rest = line; rest !== 0; rest &= rest - 1) {
        store<u64>(slotOf(rest), load<u64>(slotOf(rest)) | nextLine);
      }
      numbered |= nextLine;
      nextLine <<= 1;
    }
  }
  return numbered;
}

numberLines(ACROSS);
numberLines(RISING);
numberLines(FALLING);
export const UPRIGHT_LINES = numberLines(UP);

export function linesThrough(cell: u64): u64 {
  return load<u64>(slotOf(cell));
}

export function linesTouching(discs: u64): u64 {
  let lines: u64 = 0;
  for (let rest = discs; rest !== 0; rest &= rest - 1) lines |= linesThrough(rest);
  return lines;
}
