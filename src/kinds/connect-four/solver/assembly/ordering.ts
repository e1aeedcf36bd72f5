// Trying the right move first is what keeps the search small. The weights were tuned to lessen the
// nodes searched, so they favour the move that is quickest to prove, which is not always the best.

import { columnIndex, count, EVEN_ROWS, ODD_ROWS, playable } from './board';
import { linesThrough, UPRIGHT_LINES } from './lines';
import { Position, slot } from './position';

const LASTING_THREAT = 317;
const FORCING_THREAT = 348;
const THREAT_ONE_CELL_AWAY = 127;
const WASTED_THREAT = -322;
const REPLY_LEFT = -47;
const LINE_JOINED = 20;
const LINE_EXTENDED = 28;
const LINE_BLOCKED = 37;
const UPRIGHT_LINE_BLOCKED = -60;
const STEP_FROM_CENTRE = -29;
const ON_MY_OWN_DISC = -54;
const ON_ODD_ROW = -64;
const ON_MY_ROWS = 28;

const TAKEN = i32.MIN_VALUE;

/** How good `move` looks. It leads to `next`, where the opponent's safe moves are `replies`. */
export function promiseOf(position: Position, move: u64, next: Position, replies: u64): i32 {
  const threats = next.theirThreats;
  const open = playable(next.filled);
  const openToMe = linesThrough(move) & ~position.theirLines;
  const openToThem = linesThrough(move) & ~position.myLines;
  const myRows = position.empties & 1 ? EVEN_ROWS : ODD_ROWS;
  return (
    LASTING_THREAT * count(threats & ~open & ~(position.theirThreats << 1)) +
    FORCING_THREAT * count(threats & open) +
    THREAT_ONE_CELL_AWAY * count(threats & (open << 1)) +
    WASTED_THREAT * count(position.myThreats & (move << 1)) +
    REPLY_LEFT * count(replies) +
    LINE_JOINED * count(openToMe) +
    LINE_EXTENDED * count(openToMe & position.myLines) +
    LINE_BLOCKED * count(openToThem & position.theirLines) +
    UPRIGHT_LINE_BLOCKED * count(openToThem & UPRIGHT_LINES) +
    STEP_FROM_CENTRE * abs(columnIndex(move) - 3) +
    ON_MY_OWN_DISC * count(move & (position.mine << 1)) +
    ON_ODD_ROW * count(move & ODD_ROWS) +
    ON_MY_ROWS * count(move & myRows)
  );
}

/** The most promising of the first `listed` slots at a depth. Each is given only once. */
export function takeMostPromising(empties: i32, listed: i32): Position {
  let best = 0;
  let bestPromise = TAKEN;
  for (let index = 0; index < listed; index++) {
    const promise = slot(empties, index).promise;
    best = select(index, best, promise > bestPromise);
    bestPromise = max(promise, bestPromise);
  }
  const taken = slot(empties, best);
  taken.promise = TAKEN;
  return taken;
}
