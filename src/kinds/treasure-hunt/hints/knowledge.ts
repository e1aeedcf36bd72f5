import { type Room, rooms } from '../cave.ts';
import type { Step } from '../schemas.ts';
import { around, everywhere, has, nextTo, only, type RoomSet, setOf } from './room-set.ts';

/** One way in which the pits or the bats could lie. */
export interface Layout {
  dealt: RoomSet;
  now: RoomSet;
}

interface Layouts {
  possible: readonly Layout[];
  /** The rooms whose senses have been allowed for since the hazard last moved. */
  visited: RoomSet;
}

/** Rumbles cut a hunt into spells, each with the rooms that the guard could have been in. */
interface Whereabouts {
  now: RoomSet;
  /** The first and the latest of the spells that are over. */
  first: readonly RoomSet[];
  latest: readonly RoomSet[];
}

/** Everything that the trail of a running hunt leaves possible. Its size has a bound. */
export interface Knowledge {
  room: Room;
  pits: Layouts;
  bats: Layouts;
  guard: Whereabouts;
}

/** So many rumbles apart, two places of the guard have next to no bearing on each other. */
export const spellsKept = 60;

const anyThree: Layouts = {
  possible: rooms
    .flatMap((a) => rooms.slice(a).flatMap((b) => rooms.slice(b).map((c) => setOf([a, b, c]))))
    .map((set) => ({ dealt: set, now: set })),
  visited: 0,
};

/** What is known before entering the cave, in no room at all. */
export const ignorance: Knowledge = {
  room: 0,
  pits: anyThree,
  bats: anyThree,
  guard: { now: everywhere, first: [], latest: [] },
};

/** Takes a step and nothing else, so what is known cannot give the cave away. */
export function learn({ pits, bats, guard }: Knowledge, step: Step): Knowledge {
  const { room, senses } = step;
  return {
    room,
    pits: visit(pits, room, senses.includes('pit')),
    bats:
      step.type === 'moved' && step.carried
        ? fly(bats, step.target, room, senses.includes('bats'))
        : visit(bats, room, senses.includes('bats')),
    guard: track(guard, step),
  };
}

function visit(layouts: Layouts, room: Room, sensed: boolean): Layouts {
  if (has(layouts.visited, room)) return layouts;
  return {
    possible: layouts.possible.filter(
      ({ now }) => !has(now, room) && isSensed(now, room) === sensed,
    ),
    visited: layouts.visited | only(room),
  };
}

function fly(bats: Layouts, from: Room, to: Room, sensed: boolean): Layouts {
  const flight = only(from) | only(to);
  const possible = bats.possible
    .filter(({ now }) => (now & flight) === only(from))
    .map(({ dealt, now }) => ({ dealt, now: now ^ flight }))
    .filter(({ now }) => isSensed(now, to) === sensed);
  return { possible, visited: only(to) };
}

function isSensed(hazard: RoomSet, room: Room): boolean {
  return (hazard & around(room)) !== 0;
}

function track({ now, first, latest }: Whereabouts, step: Step): Whereabouts {
  // A guard in the target would have ended the hunt before any bats or rumble.
  const before = step.type === 'entered' ? now : now & ~only(step.target);
  const exits = around(step.room);
  const fitting = step.senses.includes('guard') ? exits : ~(exits | only(step.room));
  if (step.type !== 'shot' || !step.rumbled) return { now: before & fitting, first, latest };
  return {
    now: nextTo(before) & fitting,
    first: first.length < spellsKept ? [...first, before] : first,
    latest: [...latest, before].slice(-spellsKept),
  };
}
