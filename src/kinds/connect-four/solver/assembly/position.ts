import { CELLS, COLUMNS, count, threats } from './board';
import { linesThrough, linesTouching } from './lines';

/** "My" is the player to move. Positions live in fixed slots, so a search allocates nothing. */
@unmanaged
export class Position {
  mine!: u64;
  filled!: u64;
  myThreats!: u64;
  theirThreats!: u64;
  myLines!: u64;
  theirLines!: u64;
  empties!: i32;
  /** How good the move that led here looks to the player who made it. */
  promise!: i32;
}

const POSITION_BYTES = 64;
const SLOTS = memory.data((CELLS + 1) * COLUMNS * POSITION_BYTES, POSITION_BYTES);

/** Each depth of the search has a slot for every column. */
export function slot(empties: i32, index: i32): Position {
  return changetype<Position>(SLOTS + (empties * COLUMNS + index) * POSITION_BYTES);
}

export function setUp(mine: u64, filled: u64): Position {
  const empties = CELLS - count(filled);
  const position = slot(empties, 0);
  position.mine = mine;
  position.filled = filled;
  position.myThreats = threats(mine, filled);
  position.theirThreats = threats(mine ^ filled, filled);
  position.myLines = linesTouching(mine);
  position.theirLines = linesTouching(mine ^ filled);
  position.empties = empties;
  return position;
}

/** The position after `move`, written to the next depth's slot at `index`. */
export function play(position: Position, move: u64, index: i32): Position {
  const mine = position.mine | move;
  const filled = position.filled | move;
  const empties = position.empties - 1;
  const next = slot(empties, index);
  next.mine = mine ^ filled;
  next.filled = filled;
  next.myThreats = position.theirThreats & ~move;
  next.theirThreats = threats(mine, filled);
  next.myLines = position.theirLines;
  next.theirLines = position.myLines | linesThrough(move);
  next.empties = empties;
  return next;
}
