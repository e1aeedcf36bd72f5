import { itemAt } from 'parlour/kind';
import { exitsOf, type Room, rooms } from '../cave.ts';

interface Point {
  x: number;
  y: number;
}

/** The square of the drawing that is on show. */
export interface Frame extends Point {
  size: number;
}

export type Tunnel = readonly [Room, Room];

export const ROOM_RADIUS = 30;
const OUTER_RADIUS = 280;
const MARGIN = 54;
const SMALLEST_FRAME = 380;

/** The dodecahedron pressed flat, so that no tunnels cross: three rings, clockwise from `turn`. */
const rings = [
  { radius: 88, turn: 0, rooms: [1, 2, 3, 4, 5] },
  { radius: 186, turn: 0, rooms: [8, 11, 10, 9, 12, 13, 14, 15, 6, 7] },
  { radius: OUTER_RADIUS, turn: 0.1, rooms: [20, 19, 18, 16, 17] },
];

const places = new Map(
  rings.flatMap((ring) =>
    ring.rooms.map((room, index) => {
      const angle = 2 * Math.PI * (ring.turn + index / ring.rooms.length);
      const [x, y] = [ring.radius * Math.sin(angle), -ring.radius * Math.cos(angle)];
      return [room, { x: Math.round(x), y: Math.round(y) }];
    }),
  ),
);

export const tunnels: readonly Tunnel[] = rooms.flatMap((room) =>
  exitsOf(room).flatMap((exit): Tunnel[] => (room < exit ? [[room, exit]] : [])),
);

export function placeOf(room: Room): Point {
  const place = places.get(room);
  if (!place) throw new RangeError(`There is no room ${room}`);
  return place;
}

export function pathOf(tunnel: Tunnel): string {
  const [from, to] = [placeOf(tunnel[0]), placeOf(tunnel[1])];
  const clockwise = Number(from.x * to.y > from.y * to.x);
  const way = isOuter(tunnel) ? `A${OUTER_RADIUS} ${OUTER_RADIUS} 0 0 ${clockwise} ` : 'L';
  return `M${from.x} ${from.y}${way}${to.x} ${to.y}`;
}

export function frameAround(shown: readonly Tunnel[]): Frame {
  const points = shown.flatMap((tunnel) => [...tunnel.map(placeOf), ...bulgeOf(tunnel)]);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const size = Math.max(SMALLEST_FRAME, span(xs) + 2 * MARGIN, span(ys) + 2 * MARGIN);
  const start = (values: number[]): number => Math.min(...values) - (size - span(values)) / 2;
  return { x: start(xs), y: start(ys), size };
}

/** A room's rough wall, around its centre. Each room has its own, and always the same one. */
export function wallOf(room: Room): string {
  const corners = Array.from({ length: 11 }, (_, corner) => {
    const radius = ROOM_RADIUS + 2.5 * Math.sin(room * 7 + corner * corner * 5);
    const angle = room + (2 * Math.PI * corner) / 11;
    return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${corners.join(' ')}Z`;
}

/** These tunnels curve, to keep clear of the middle ring. */
function isOuter(tunnel: Tunnel): boolean {
  return tunnel.every((room) => itemAt(rings, 2).rooms.includes(room));
}

function bulgeOf(tunnel: Tunnel): Point[] {
  if (!isOuter(tunnel)) return [];
  const [from, to] = [placeOf(tunnel[0]), placeOf(tunnel[1])];
  const [x, y] = [from.x + to.x, from.y + to.y];
  const scale = OUTER_RADIUS / Math.hypot(x, y);
  return [{ x: Math.round(x * scale), y: Math.round(y * scale) }];
}
