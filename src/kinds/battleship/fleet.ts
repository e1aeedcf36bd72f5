import { type Cell, pick, type Random, range, sameCell } from 'parlour/kind';

export const ships = [
  'aircraft carrier',
  'battleship',
  'submarine',
  'destroyer',
  'patrol boat',
] as const;
export type Ship = (typeof ships)[number];

export const shipLengths: Record<Ship, number> = {
  'aircraft carrier': 5,
  battleship: 4,
  submarine: 3,
  destroyer: 3,
  'patrol boat': 2,
};

/** Clockwise. */
export const facings = ['north', 'east', 'south', 'west'] as const;
type Facing = (typeof facings)[number];

/** The step from a ship's front towards its body, which lies behind it. */
const astern: Record<Facing, Cell> = {
  north: { row: 1, column: 0 },
  east: { row: 0, column: -1 },
  south: { row: -1, column: 0 },
  west: { row: 0, column: 1 },
};

/** A ship with its front at the cell. */
export interface Placement extends Cell {
  ship: Ship;
  facing: Facing;
}

export type Fleet = readonly Placement[];

export function parseShip(text: string): Ship | undefined {
  return ships.find((ship) => ship === text.trim().toLowerCase());
}

export function parseFacing(text: string): Facing | undefined {
  return facings.find((facing) => facing === text.trim().toLowerCase());
}

/** From the front to the back. */
export function cellsOf({ ship, row, column, facing }: Placement): Cell[] {
  return range(0, shipLengths[ship] - 1).map((step) => ({
    row: row + step * astern[facing].row,
    column: column + step * astern[facing].column,
  }));
}

export function isOnBoard({ row, column }: Cell, size: number): boolean {
  return row >= 1 && row <= size && column >= 1 && column <= size;
}

export function fitsBoard(placement: Placement, size: number): boolean {
  return cellsOf(placement).every((cell) => isOnBoard(cell, size));
}

export function shipAt(fleet: Fleet, cell: Cell): Ship | undefined {
  return fleet.find((placement) => cellsOf(placement).some((own) => sameCell(own, cell)))?.ship;
}

/** A ship that is being moved may overlap where it was. */
export function collides(placement: Placement, fleet: Fleet): boolean {
  const others = fleet.filter(({ ship }) => ship !== placement.ship);
  return cellsOf(placement).some((cell) => shipAt(others, cell));
}

/** The fleet with this ship added or moved, longest first. */
export function withPlacement(fleet: Fleet, placement: Placement): Fleet {
  return ships.flatMap((ship) =>
    ship === placement.ship ? [placement] : fleet.filter((other) => other.ship === ship),
  );
}

/** Every legal fleet is equally likely, because a collision starts the whole fleet again. */
export function randomFleet(size: number, random: Random): Fleet {
  const fleet = ships.map((ship) => randomPlacement(ship, size, random));
  return fleet.some((placement) => collides(placement, fleet)) ? randomFleet(size, random) : fleet;
}

function randomPlacement(ship: Ship, size: number, random: Random): Placement {
  const [row, column] = [random(size) + 1, random(size) + 1];
  const placement = { ship, row, column, facing: pick(facings, random) };
  return fitsBoard(placement, size) ? placement : randomPlacement(ship, size, random);
}
