// A draft is always a whole, legal fleet: a ship that cannot go where it is put goes close by.
import { type Cell, itemAt, type Random, range, sameCell } from 'parlour/kind';
import {
  cellsOf,
  collides,
  facings,
  fitsBoard,
  type Fleet,
  type Placement,
  randomFleet,
  ships,
  withPlacement,
} from '../fleet.ts';

/** The closest place to the one wanted that is on the board and clear of the other ships. */
function nearestBerth(wanted: Placement, fleet: Fleet, size: number): Placement {
  for (let distance = 0; distance <= 2 * size; distance++) {
    for (const down of range(-distance, distance)) {
      const aside = distance - Math.abs(down);
      for (const right of [-aside, aside]) {
        const berth = { ...wanted, row: wanted.row + down, column: wanted.column + right };
        if (fitsBoard(berth, size) && !collides(berth, fleet)) return berth;
      }
    }
  }
  // Other ships cross every line that runs this way.
  return nearestBerth({ ...wanted, facing: turned(wanted) }, fleet, size);
}

/** How many cells behind the ship's front the cell is, or 0 if it is no part of the ship. */
export function gripOn(placement: Placement, cell: Cell): number {
  const grip = cellsOf(placement).findIndex((own) => sameCell(own, cell));
  return Math.max(0, grip);
}

/** Moves a ship, held `grip` cells behind its front, to the cell. */
export function moved(
  placement: Placement,
  grip: number,
  to: Cell,
  fleet: Fleet,
  size: number,
): Placement {
  const from = itemAt(cellsOf(placement), grip);
  const row = placement.row + to.row - from.row;
  const column = placement.column + to.column - from.column;
  return nearestBerth({ ...placement, row, column }, fleet, size);
}

/** Turns a ship clockwise about the cell that is `grip` behind its front. */
export function rotated(placement: Placement, grip: number, fleet: Fleet, size: number): Placement {
  const pivot = itemAt(cellsOf(placement), grip);
  return moved({ ...placement, facing: turned(placement) }, grip, pivot, fleet, size);
}

function turned({ facing }: Placement): Placement['facing'] {
  return itemAt(facings, (facings.indexOf(facing) + 1) % facings.length);
}

/** Keeps the ships that are already placed, and finds the others a place. */
export function completed(placed: Fleet, size: number, random: Random): Fleet {
  return randomFleet(size, random)
    .filter(({ ship }) => !placed.some((placement) => placement.ship === ship))
    .reduce((fleet, next) => withPlacement(fleet, nearestBerth(next, fleet, size)), placed);
}

/**
 * The placements that turn the fleet on the server into the draft, with none refused. New ships go
 * last, because the opponent may start the game the moment that the fleet is whole.
 */
export function placementsToSend(draft: Fleet, placed: Fleet, size: number): Placement[] {
  const current = (wanted: Placement): Placement | undefined =>
    placed.find(({ ship }) => ship === wanted.ship);
  const astray = draft.filter((wanted) => {
    const now = current(wanted);
    return now && !(sameCell(now, wanted) && now.facing === wanted.facing);
  });
  if (astray.length === 0) return draft.filter((wanted) => !current(wanted));

  const next = astray.find((wanted) => !collides(wanted, placed)) ?? giveWay(astray, placed, size);
  return [next, ...placementsToSend(draft, withPlacement(placed, next), size)];
}

/** When ships want each other's places, one of them first moves out of everyone's way. */
function giveWay(astray: Fleet, placed: Fleet, size: number): Placement {
  const blocking = placed.filter((placement) => collides(placement, astray));
  return nearestBerth(itemAt(blocking, 0), [...placed, ...astray], size);
}

/** `null` unless the text is a whole, legal fleet. */
export function parseDraft(text: string, size: number): Fleet | null {
  const fleet = text.split(';').flatMap((entry, index) => {
    const [, row, column, word] = /^(\d+),(\d+),(\w+)$/.exec(entry) ?? [];
    const [ship, facing] = [ships[index], facings.find((each) => each === word)];
    return ship && facing ? [{ ship, row: Number(row), column: Number(column), facing }] : [];
  });
  const legal = fleet.every((each) => fitsBoard(each, size) && !collides(each, fleet));
  return legal && fleet.length === ships.length ? fleet : null;
}

export function makeDraft(fleet: Fleet): string {
  return fleet.map(({ row, column, facing }) => `${row},${column},${facing}`).join(';');
}
