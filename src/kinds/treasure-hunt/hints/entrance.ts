import { itemAt } from 'parlour/kind';
import { rooms } from '../cave.ts';
import type { Layout } from './knowledge.ts';
import { everywhere, nextTo, only, type RoomSet, sizeOf } from './room-set.ts';

interface Weights {
  pits: number[];
  bats: number[];
  /** For each room in which the guard could have started, apart from how well it fits the trail. */
  guard: number[];
}

/** Early in a hunt there are up to 313,600 pairs of pits and bats, and an even sample stands in. */
const pairsWeighed = 10_000;

/**
 * The entrance is drawn from the quiet rooms, so a deal with fewer of them was likelier to start the
 * player here. That alone ties the hazards together. Weights go with the mean of `1 / quiet rooms`.
 */
export function weighDeals(
  pits: readonly Layout[],
  bats: readonly Layout[],
  guardFits: readonly number[],
): Weights {
  const guardsQuiet = Int32Array.from(rooms, (room) => quietDespite(only(room)));
  const batsQuiet = Int32Array.from(bats, ({ dealt }) => quietDespite(dealt));
  const fits = Float64Array.from(guardFits);
  const guardTotals = new Float64Array(rooms.length);
  const batTotals = new Float64Array(bats.length);
  const batPairs = new Int32Array(bats.length);
  const partners = Math.min(bats.length, Math.ceil(pairsWeighed / pits.length));

  const pitTotals = pits.map(({ dealt }, pit) => {
    const pitsQuiet = quietDespite(dealt);
    let total = 0;
    for (let partner = 0; partner < partners; partner++) {
      const bat = (pit + Math.floor((partner * bats.length) / partners)) % bats.length;
      const quiet = pitsQuiet & (batsQuiet[bat] ?? 0);
      let weight = 0;
      for (let guard = 0; guard < fits.length; guard++) {
        const fit = fits[guard] ?? 0;
        if (fit === 0) continue;
        const share = 1 / sizeOf(quiet & (guardsQuiet[guard] ?? 0));
        guardTotals[guard] = (guardTotals[guard] ?? 0) + share;
        weight += share * fit;
      }
      total += weight;
      batTotals[bat] = (batTotals[bat] ?? 0) + weight;
      batPairs[bat] = (batPairs[bat] ?? 0) + 1;
    }
    return total;
  });

  return {
    pits: pitTotals,
    bats: Array.from(batTotals, (total, bat) => total / itemAt(batPairs, bat)),
    guard: [...guardTotals],
  };
}

function quietDespite(hazard: RoomSet): RoomSet {
  return everywhere & ~(hazard | nextTo(hazard));
}
