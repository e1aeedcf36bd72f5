import { itemAt } from '../../../engine/lists.ts';
import { type Room, rooms } from '../cave.ts';
import type { Step } from '../state.ts';
import { around, everywhere, has, nextTo, only, type RoomSet, setOf } from './room-set.ts';

/** One way in which a kind of hazard could lie. */
export interface Layout {
  dealt: RoomSet;
  now: RoomSet;
}

/** Everything that the trail of a running hunt leaves possible. */
export interface Knowledge {
  room: Room;
  pits: readonly Layout[];
  bats: readonly Layout[];
  /** Rumbles cut the hunt into spells. Each has the rooms that fit what was seen during it. */
  guardSpells: readonly RoomSet[];
}

const triples: readonly Layout[] = rooms
  .flatMap((a) => rooms.slice(a).flatMap((b) => rooms.slice(b).map((c) => setOf([a, b, c]))))
  .map((set) => ({ dealt: set, now: set }));

export function deduce(trail: readonly Step[]): Knowledge {
  return {
    room: itemAt(trail, trail.length - 1).room,
    pits: pitLayouts(trail),
    bats: batLayouts(trail),
    guardSpells: guardSpells(trail),
  };
}

function pitLayouts(trail: readonly Step[]): readonly Layout[] {
  let layouts = triples;
  let visited: RoomSet = 0;
  for (const { room, senses } of trail) {
    if (has(visited, room)) continue;
    visited |= only(room);
    layouts = fitting(layouts, room, senses.includes('pit'));
  }
  return layouts;
}

function batLayouts(trail: readonly Step[]): readonly Layout[] {
  let layouts = triples;
  let visitedSinceFlight: RoomSet = 0;
  for (const step of trail) {
    const { room, senses } = step;
    if (step.type === 'moved' && step.carried) {
      const flight = only(step.target) | only(room);
      layouts = layouts
        .filter(({ now }) => (now & flight) === only(step.target))
        .map(({ dealt, now }) => ({ dealt, now: now ^ flight }))
        .filter(({ now }) => isSensed(now, room) === senses.includes('bats'));
      visitedSinceFlight = only(room);
    } else if (!has(visitedSinceFlight, room)) {
      layouts = fitting(layouts, room, senses.includes('bats'));
      visitedSinceFlight |= only(room);
    }
  }
  return layouts;
}

/** The layouts that leave a room empty, and would be sensed from it or not. */
function fitting(layouts: readonly Layout[], room: Room, sensed: boolean): Layout[] {
  return layouts.filter(({ now }) => !has(now, room) && isSensed(now, room) === sensed);
}

function isSensed(hazard: RoomSet, room: Room): boolean {
  return (hazard & around(room)) !== 0;
}

function guardSpells(trail: readonly Step[]): RoomSet[] {
  const spells: RoomSet[] = [];
  let possible = everywhere;
  for (const step of trail) {
    // The guard would have ended the hunt in the target, before any bats or rumble.
    if (step.type !== 'entered') possible &= ~only(step.target);
    if (step.type === 'shot' && step.rumbled) {
      spells.push(possible);
      possible = nextTo(possible);
    }
    const exits = around(step.room);
    possible &= step.senses.includes('guard') ? exits : ~(exits | only(step.room));
  }
  spells.push(possible);
  return spells;
}

/** Where the guard could be now. */
export function guardRooms({ guardSpells }: Knowledge): RoomSet {
  return itemAt(guardSpells, guardSpells.length - 1);
}
