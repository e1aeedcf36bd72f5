import { itemAt, pick, type Random, range, shuffled } from 'parlour/kind';

export type Room = number;

/** The exits of rooms 1 to 20, in the order shown. They form a dodecahedron. */
// prettier-ignore
const exits: readonly (readonly Room[])[] = [
  [2, 8, 5],    [1, 10, 3],  [2, 4, 12],   [5, 3, 14],  [1, 4, 6],
  [7, 5, 15],   [8, 17, 6],  [11, 1, 7],   [10, 12, 19], [2, 11, 9],
  [10, 8, 20],  [3, 9, 13],  [12, 14, 18], [4, 13, 15], [6, 16, 14],
  [17, 18, 15], [20, 7, 16], [19, 13, 16], [9, 20, 18], [11, 19, 17],
];

export const rooms: readonly Room[] = range(1, exits.length);

/** In the order in which they are sensed. */
export const hazards = ['bats', 'guard', 'pit'] as const;
export type Hazard = (typeof hazards)[number];

export interface Cave {
  guard: Room;
  pits: readonly Room[];
  bats: readonly Room[];
}

export function exitsOf(room: Room): readonly Room[] {
  return itemAt(exits, room - 1);
}

export function holds(cave: Cave, room: Room, hazard: Hazard): boolean {
  if (hazard === 'guard') return cave.guard === room;
  return (hazard === 'pit' ? cave.pits : cave.bats).includes(room);
}

export function sensesIn(cave: Cave, room: Room): Hazard[] {
  return hazards.filter((hazard) => exitsOf(room).some((exit) => holds(cave, exit, hazard)));
}

export function dealCave(random: Random): { cave: Cave; entrance: Room } {
  const threeRooms = (): Room[] => shuffled(rooms, random).slice(0, 3);
  const cave = { guard: pick(rooms, random), pits: threeRooms(), bats: threeRooms() };
  const quiet = rooms.filter(
    (room) => !hazards.some((h) => holds(cave, room, h)) && sensesIn(cave, room).length === 0,
  );
  return quiet.length > 0 ? { cave, entrance: pick(quiet, random) } : dealCave(random);
}
