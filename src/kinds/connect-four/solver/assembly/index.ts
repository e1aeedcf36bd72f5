// What the module exports. A position comes as the discs of the player to move and all the discs.

import { columnIndex, firstOf, playable, safeMoves } from './board';
import { promiseOf, takeMostPromising } from './ordering';
import { play, setUp } from './position';
import { nodes, search } from './search';

export { allocateTable } from './table';

export function nodesSearched(): u64 {
  return nodes;
}

/** A lower bound on the value that is at least `target`, or else an upper bound that is less. */
export function bound(mine: u64, filled: u64, target: i32): i32 {
  const position = setUp(mine, filled);
  const winsAtOnce = (position.myThreats & playable(filled)) !== 0;
  return winsAtOnce ? (position.empties + 1) >> 1 : search(position, target);
}

/** A column, from 1, that keeps the position's `value`. */
export function columnKeeping(mine: u64, filled: u64, value: i32): i32 {
  return columnIndex(moveKeeping(mine, filled, value)) + 1;
}

function moveKeeping(mine: u64, filled: u64, value: i32): u64 {
  const position = setUp(mine, filled);
  const open = playable(filled);
  if ((open & position.myThreats) !== 0) return open & position.myThreats;
  const moves = safeMoves(filled, position.theirThreats);
  // All is lost, but a block still looks better than walking away.
  if (moves === 0) return open & position.theirThreats || open;

  let listed = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const move = firstOf(rest);
    const next = play(position, move, listed++);
    next.promise = promiseOf(position, move, next, safeMoves(next.filled, next.theirThreats));
  }
  const empties = position.empties - 1;
  let next = takeMostPromising(empties, listed);
  for (let left = listed - 1; left > 0 && -search(next, 1 - value) < value; left--) {
    next = takeMostPromising(empties, listed);
  }
  return next.filled ^ filled;
}
