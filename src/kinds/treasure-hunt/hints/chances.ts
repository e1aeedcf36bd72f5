import { itemAt, sum } from 'parlour/kind';
import { exitsOf, type Hazard, rooms } from '../cave.ts';
import { weighDeals } from './entrance.ts';
import { type Knowledge, type Layout, spellsKept } from './knowledge.ts';
import { firstOf, has, type RoomSet } from './room-set.ts';

/** For each hazard, the chance that each room holds it. Room 1 comes first. */
export type Chances = Record<Hazard, number[]>;

export function chancesGiven({ pits, bats, guard }: Knowledge): Chances {
  const anywhere = rooms.map(() => 1);
  const isWhole = guard.first.length < spellsKept;
  const recent = [...guard.latest, guard.now];
  // Tunnels run both ways, so a walk back in time tells how well each start explains the trail.
  const starts = walk(anywhere, (isWhole ? recent : guard.first).toReversed());
  const weights = weighDeals(pits.possible, bats.possible, starts);
  const guardWeights = walk(isWhole ? weights.guard : anywhere, recent);
  const total = sum(guardWeights);
  return {
    bats: shares(bats.possible, weights.bats),
    guard: guardWeights.map((weight) => weight / total),
    pit: shares(pits.possible, weights.pits),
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
  const totals = new Float64Array(rooms.length);
  layouts.forEach(({ now }, index) => {
    const weight = itemAt(weights, index);
    for (let rest = now; rest !== 0; rest &= rest - 1) {
      const place = firstOf(rest) - 1;
      totals[place] = (totals[place] ?? 0) + weight;
    }
  });
  return Array.from(totals, (weight) => weight / total);
}
