// Target practice, for tests and benchmarks.
import { type Cell, type Level, pick, type Random } from 'parlour/kind';
import { type Fleet, shipAt, shipLengths, ships } from '../fleet.ts';
import type { Shot } from '../state.ts';
import { cellAt, count, hottest, makeChart } from './chart.ts';
import { hideShip } from './hide.ts';

/** The shots that a gunner with no opponent takes to sink a fleet. */
export function sink(fleet: Fleet, gunner: (shots: readonly Shot[]) => Cell): Shot[] {
  const shots: Shot[] = [];
  for (let afloat = fleet.length; afloat > 0;) {
    const cell = gunner(shots);
    const ship = shipAt(fleet, cell) ?? null;
    const sunk =
      !!ship && shots.filter((hit) => hit.ship === ship).length + 1 === shipLengths[ship];
    shots.push({ ...cell, ship, sunk });
    if (sunk) afloat--;
  }
  return shots;
}

export function hideFleet(size: number, level: Level, random: Random): Fleet {
  return ships.reduce<Fleet>((fleet) => [...fleet, hideShip(size, fleet, level, random)], []);
}

/** The usual strong gunner, as a yardstick: it fires at the likeliest cell, with no plan. */
export function countingGunner(size: number, shots: readonly Shot[], random: Random): Cell {
  const { open, targets } = makeChart(size, shots);
  return cellAt(pick(hottest(count(size, targets), open), random), size);
}
