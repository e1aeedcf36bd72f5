import { firstOf, hasSeveral, safeMoves } from './board';
import { promiseOf, takeMostPromising } from './ordering';
import { pairingValue } from './pairing';
import { play, Position } from './position';
import { hashOf, lookUp, lowerBound, remember, upperBound } from './table';

/** Given by the host, which throws to abandon the search. The table only ever holds proven bounds. */
declare function checkTime(): void;

const NODES_BETWEEN_CHECKS: u64 = 1 << 14;
/** With fewer empty cells than this, searching a move costs less than looking it up first. */
const LOOK_AHEAD_EMPTIES = 13;
const WORST = -64;

export let nodes: u64 = 0;

/**
 * Says whether a position's value reaches `target`: a result that does is a lower bound on the
 * value, and one that does not is an upper bound. The player to move must have no win at once.
 */
export function search(position: Position, target: i32): i32 {
  const nodesBefore = nodes++;
  if (nodesBefore % NODES_BETWEEN_CHECKS === 0) checkTime();

  const empties = position.empties;
  const moves = safeMoves(position.filled, position.theirThreats);
  if (moves === 0) return -(empties >> 1);
  if (empties <= 2) return 0;
  let lower = 1 - (empties >> 1);
  let upper = (empties - 1) >> 1;
  if (lower >= target) return lower;
  if (upper < target) return upper;
  if (!hasSeveral(moves)) return searchForced(play(position, moves, 0), target);

  const hash = hashOf(position.mine, position.filled, empties);
  const entry = lookUp(hash, empties);
  lower = max(lower, lowerBound(entry));
  upper = min(upper, upperBound(entry));
  if (lower >= target) return lower;
  if (upper < target) return upper;

  const bound = searchMoves(position, moves, target);
  if (bound >= target) lower = bound;
  else upper = bound;
  remember(hash, empties, lower, upper, nodes - nodesBefore);
  return bound;
}

/** A position with one move needs no ordering, and no room in the table. */
function searchForced(next: Position, target: i32): i32 {
  const sure = pairingValue(next);
  return sure >= target ? sure : -search(next, 1 - target);
}

/** Looks for a move that settles the question without a search, and only then searches each. */
function searchMoves(position: Position, moves: u64, target: i32): i32 {
  const empties = position.empties;
  const known = empties >= LOOK_AHEAD_EMPTIES ? bestRemembered(position, moves) : WORST;
  if (known >= target) return known;

  let listed = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const move = firstOf(rest);
    const next = play(position, move, listed++);
    const replies = safeMoves(next.filled, next.theirThreats);
    const sure = replies === 0 ? (empties - 1) >> 1 : pairingValue(next);
    if (sure >= target) return sure;
    next.promise = promiseOf(position, move, next, replies);
  }

  let best = WORST;
  for (let tried = 0; tried < listed && best < target; tried++) {
    best = max(best, -search(takeMostPromising(empties - 1, listed), 1 - target));
  }
  return best;
}

/** The best value that the table promises for a move. With no branch, the reads overlap. */
function bestRemembered(position: Position, moves: u64): i32 {
  const theirs = position.mine ^ position.filled;
  const empties = position.empties - 1;
  let best = WORST;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const hash = hashOf(theirs, position.filled | firstOf(rest), empties);
    best = max(best, -upperBound(lookUp(hash, empties)));
  }
  return best;
}
