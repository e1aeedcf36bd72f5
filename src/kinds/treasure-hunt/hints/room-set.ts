import { exitsOf, type Room, rooms } from '../cave.ts';

/** A set of rooms as a bit mask, in which room 1 is the lowest bit. */
export type RoomSet = number;

export const everywhere: RoomSet = setOf(rooms);

const exitSets = rooms.map((room) => setOf(exitsOf(room)));
/** The size of every set of the first ten rooms. */
const sizes = Uint8Array.from(
  { length: 1024 },
  (_, set) => rooms.filter((room) => has(set, room)).length,
);

export function only(room: Room): RoomSet {
  return 1 << (room - 1);
}

export function has(set: RoomSet, room: Room): boolean {
  return (set & only(room)) !== 0;
}

export function around(room: Room): RoomSet {
  return exitSets[room - 1] ?? 0;
}

/** The rooms from which something in `set` is sensed. */
export function nextTo(set: RoomSet): RoomSet {
  let result = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) result |= around(firstOf(rest));
  return result;
}

export function firstOf(set: RoomSet): Room {
  return 32 - Math.clz32(set & -set);
}

export function sizeOf(set: RoomSet): number {
  return (sizes[set & 1023] ?? 0) + (sizes[set >> 10] ?? 0);
}

export function setOf(members: readonly Room[]): RoomSet {
  return members.reduce((set, room) => set | only(room), 0);
}
