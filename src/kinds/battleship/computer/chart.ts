import { type Cell, range } from 'parlour/kind';
import { type Ship, shipLengths, ships } from '../fleet.ts';
import type { Shot } from '../state.ts';

/** A number for each cell of the board, row by row. */
export type Heat = Float64Array;

/** Somewhere that a ship could lie: from the index `first`, along a row (`step` 1) or a column. */
export interface Berth {
  first: number;
  step: number;
}

/** A ship that is still afloat. */
export interface Target {
  ship: Ship;
  length: number;
  /** The cells where it was hit. */
  wounds: number[];
  /** Every berth that agrees with the shots so far. */
  berths: Berth[];
}

/** What a gunner knows. Cells are indexes into a `Heat`. */
export interface Chart {
  size: number;
  /** The cells not yet fired at. */
  open: number[];
  targets: Target[];
}

export function indexOf({ row, column }: Cell, size: number): number {
  return (row - 1) * size + column - 1;
}

export function cellAt(index: number, size: number): Cell {
  return { row: Math.floor(index / size) + 1, column: (index % size) + 1 };
}

export function makeHeat(size: number, value = 0): Heat {
  return new Float64Array(size * size).fill(value);
}

export function heatAt(heat: Heat, index: number): number {
  return heat[index] ?? 0;
}

export function makeChart(size: number, shots: readonly Shot[]): Chart {
  const found = Array<Shot | null>(size * size).fill(null);
  for (const shot of shots) found[indexOf(shot, size)] = shot;

  const targets = ships.flatMap((ship) => {
    const length = shipLengths[ship];
    const wounds = shots.filter((shot) => shot.ship === ship).map((hit) => indexOf(hit, size));
    if (wounds.length === length) return [];
    return { ship, length, wounds, berths: findBerths(ship, wounds.length, found, size) };
  });
  const open: number[] = [];
  found.forEach((shot, index) => shot ?? open.push(index));
  return { size, open, targets };
}

function findBerths(
  ship: Ship,
  woundCount: number,
  found: readonly (Shot | null)[],
  size: number,
): Berth[] {
  const length = shipLengths[ship];
  const berths: Berth[] = [];

  function consider(first: number, step: number): void {
    let covered = 0;
    for (let n = 0; n < length; n++) {
      const shot = found[first + n * step];
      if (shot?.ship === ship) covered++;
      else if (shot) return;
    }
    if (covered === woundCount) berths.push({ first, step });
  }

  for (let line = 0; line < size; line++) {
    for (let offset = 0; offset + length <= size; offset++) {
      consider(line * size + offset, 1);
      consider(offset * size + line, size);
    }
  }
  return berths;
}

export function cellsIn({ first, step }: Berth, length: number): number[] {
  return range(0, length - 1).map((n) => first + n * step);
}

/**
 * Shares `amount` equally among the target's berths, and adds each share to the berth's cells. With
 * an amount of 1 that is each cell's chance of holding the ship. `discount` multiplies a share by
 * its value at every cell of the berth. Returns the total of the shares.
 */
export function spread(heat: Heat, target: Target, amount: number, discount?: Heat): number {
  const { berths, length } = target;
  let total = 0;
  for (const { first, step } of berths) {
    const end = first + length * step;
    let share = amount / berths.length;
    if (discount) for (let cell = first; cell < end; cell += step) share *= heatAt(discount, cell);
    for (let cell = first; cell < end; cell += step) heat[cell] = heatAt(heat, cell) + share;
    total += share;
  }
  return total;
}

/** Each cell's chance of holding one of the targets, counting each as if it were alone. */
export function count(size: number, targets: readonly Target[]): Heat {
  const heat = makeHeat(size);
  for (const target of targets) spread(heat, target, 1);
  return heat;
}

/** The cells that tie for the most heat, rounding errors aside. */
export function hottest(heat: Heat, cells: readonly number[]): number[] {
  const most = cells.reduce((max, cell) => Math.max(max, heatAt(heat, cell)), 0);
  return cells.filter((cell) => heatAt(heat, cell) >= most * (1 - 1e-9));
}
