// Proves a result without searching. The player who has just moved can answer every move by playing
// on top of it, and so claim every second cell (Allis's "claimeven"). Where a column's cells do not
// pair up, its lowest is left over, and a move in one such cell is answered in another.

import {
  below,
  BOARD,
  columnOf,
  count,
  EVEN_ROWS,
  firstOf,
  hasFour,
  ODD_ROWS,
  playable,
} from './board';
import { Position } from './position';

const NO_PROOF = -64;

/** A value that the player who has just moved is sure to reach by answering like this. */
export function pairingValue(position: Position): i32 {
  const filled = position.filled;
  const answerer = position.mine ^ filled;
  const covered = BOARD & ~(filled | playable(filled));
  let claimedRows = EVEN_ROWS;
  if (position.empties & 1) {
    // One cell has no partner, so there must be a column that the opponent can never fill.
    const oddThreats = position.theirThreats & ODD_ROWS & covered;
    if (oddThreats === 0) return hasFour(BOARD ^ answerer) ? NO_PROOF : 0;
    claimedRows ^= columnOf(firstOf(oddThreats));
  }
  const claimed = answerer | (covered & claimedRows);
  const wins = position.theirThreats & claimed;
  const reachable = below(wins);
  if (hasFour(reachable & ~claimed)) return NO_PROOF;
  // The game ends as soon as one cell out of the opponent's reach is filled.
  if (wins !== 0) return (count(BOARD ^ reachable) + 1) >> 1;
  return hasFour(claimed) ? 1 : 0;
}
