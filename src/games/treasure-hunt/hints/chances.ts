import { itemAt, sum } from '../../../engine/lists.ts';
import { exitsOf, type Hazard, rooms } from '../cave.ts';
import type { Knowledge, Layout } from './deduce.ts';
import { weighDeals } from './entrance.ts';
import { has, type RoomSet } from './room-set.ts';

/** For each hazard, the chance that each room holds it. Room 1 comes first. */
export type Chances = Record<Hazard, number[]>;

/** So many rumbles apart, the guard's two places have next to no bearing on each other. */
const spellsRemembered = 60;

export function chancesGiven({ pits, bats, guardSpells }: Knowledge): Chances {
  const anywhere = rooms.map(() => 1);
  // Tunnels run both ways, so a walk back in time tells how well each start explains the trail.
  const starts = walk(anywhere, guardSpells.slice(0, spellsRemembered).reverse());
  const weights = weighDeals(pits, bats, starts);
  const guard =
    guardSpells.length > spellsRemembered
      ? walk(anywhere, guardSpells.slice(-spellsRemembered))
      : walk(weights.guard, guardSpells);
  const total = sum(guard);
  return {
    bats: shares(bats, weights.bats),
    guard: guard.map((weight) => weight / total),
    pit: shares(pits, weights.pits),
  };
}

/** Carries a weight for each of the guard's rooms through the spells, one tunnel between each. */
function walk(initial: readonly number[], spells: readonly RoomSet[]): readonly number[] {
  return spells.reduce(
    (weights, possible, index) =>
      rooms.map((room) => {
        if (!has(possible, room)) return 0;
        const origins = index === 0 ? [room] : exitsOf(room);
        return sum(origins.map((origin) => itemAt(weights, origin - 1)));
      }),
    initial,
  );
}

function shares(layouts: readonly Layout[], weights: readonly number[]): number[] {
  const total = sum(weights);
  return rooms.map(
    (room) => sum(weights.filter((_, index) => has(itemAt(layouts, index).now, room))) / total,
  );
}
