import { itemAt } from 'parlour/kind';
import { exitsOf, type Room, rooms } from '../cave.ts';
import type { Hint } from '../schemas.ts';
import type { Knowledge } from './knowledge.ts';
import {
  around,
  everywhere,
  firstOf,
  has,
  nextTo,
  only,
  type RoomSet,
  sizeOf,
} from './room-set.ts';

/** docs/treasure-hunt-hints.md says what each means. */
export type Reason = Hint['reason'];

export type Plan = Pick<Hint, 'action' | 'reason'>;

/** The best action that cannot lose the game, or `null` if it is time to gamble. */
export function safePlan(knowledge: Knowledge): Plan | null {
  const { room } = knowledge;
  const pits = knowledge.pits.possible.map(({ now }) => now);
  const bats = knowledge.bats.possible.map(({ now }) => now);
  const guard = knowledge.guard.now;
  const traps = [...pits, ...bats].reduce((all, set) => all | set);
  const safe = everywhere & ~(traps | guard);
  const smelly = nextTo(guard);
  const walk = (goals: RoomSet, reason: Reason): Plan | null => {
    const next = firstStep(room, goals, safe);
    return next === null ? null : { action: { type: 'move', room: next }, reason };
  };

  if (sizeOf(guard) === 1) {
    if (has(smelly, room))
      return { action: { type: 'shoot', room: firstOf(guard) }, reason: 'kill' };
    const approach = walk(smelly, 'approach');
    if (approach) return approach;
  }

  const guards = rooms.filter((place) => has(guard, place)).map(only);
  const explore = walk(unsettled(pits) | unsettled(bats) | unsettled(guards), 'explore');
  if (explore) return explore;

  // With three safe exits, the player can smell at each which way the guard would come in.
  const havens = safe & ~nextTo(traps | guard);
  const retreat = has(havens, room) ? null : walk(havens, 'retreat');
  if (retreat) return retreat;

  if (has(smelly, room)) return null;
  return { action: { type: 'shoot', room: itemAt(exitsOf(room), 0) }, reason: 'stir' };
}

/** The rooms in which some of these places for a hazard would be sensed and some would not. */
function unsettled(places: readonly RoomSet[]): RoomSet {
  let some: RoomSet = 0;
  let all = everywhere;
  for (const place of places) {
    const sensed = nextTo(place);
    some |= sensed;
    all &= sensed;
  }
  return some & ~all;
}

/** The exit that begins a shortest safe way to any goal. */
function firstStep(from: Room, goals: RoomSet, safe: RoomSet): Room | null {
  let reached = goals & safe & ~only(from);
  while ((reached & around(from)) === 0) {
    const wider = reached | (nextTo(reached) & safe);
    if (wider === reached) return null;
    reached = wider;
  }
  return firstOf(reached & around(from));
}
