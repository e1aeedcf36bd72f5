import { rooms } from '../cave.ts';
import type { Layout } from './deduce.ts';
import { everywhere, nextTo, only, type RoomSet, sizeOf } from './room-set.ts';

interface Weights {
  pits: number[];
  bats: number[];
  /** For each room in which the guard could have started, leaving out how well that fits the trail. */
  guard: number[];
}

/**
 * For each set of rooms, its place in the list of those met so far, or 0. There are up to 313,600
 * look-ups a hint, for which a Map is too slow. It is all zeros between calls.
 */
const places = new Uint16Array(everywhere + 1);

/**
 * The entrance is drawn from the quiet rooms, so a deal with fewer of them was likelier to start the
 * player here. That alone ties the hazards together. This sums `1 / quiet rooms` over whole deals,
 * working once for all the pairs of pits and bats that leave the same rooms quiet.
 */
export function weighDeals(
  pits: readonly Layout[],
  bats: readonly Layout[],
  guardFits: readonly number[],
): Weights {
  const guards = rooms
    .map((room) => ({
      room,
      quiet: quietDespite(only(room)),
      fit: guardFits[room - 1] ?? 0,
      weight: 0,
    }))
    .filter(({ fit }) => fit > 0);
  const batsQuiet = Int32Array.from(bats, ({ dealt }) => quietDespite(dealt));
  const batWeights = new Float64Array(bats.length);
  const met: { quiet: RoomSet; weight: number; pairs: number }[] = [];

  const pitWeights = pits.map(({ dealt }) => {
    const pitsQuiet = quietDespite(dealt);
    let pitWeight = 0;
    for (let index = 0; index < batsQuiet.length; index++) {
      const quiet = pitsQuiet & (batsQuiet[index] ?? 0);
      const place = places[quiet] ?? 0;
      let group = place === 0 ? undefined : met[place - 1];
      if (!group) {
        let weight = 0;
        for (const guard of guards) weight += guard.fit / sizeOf(quiet & guard.quiet);
        group = { quiet, weight, pairs: 0 };
        places[quiet] = met.push(group);
      }
      group.pairs++;
      pitWeight += group.weight;
      batWeights[index] = (batWeights[index] ?? 0) + group.weight;
    }
    return pitWeight;
  });

  for (const { quiet, pairs } of met) {
    places[quiet] = 0;
    for (const guard of guards) guard.weight += pairs / sizeOf(quiet & guard.quiet);
  }
  return {
    pits: pitWeights,
    bats: [...batWeights],
    guard: rooms.map((room) => guards.find((guard) => guard.room === room)?.weight ?? 0),
  };
}

function quietDespite(hazard: RoomSet): RoomSet {
  return everywhere & ~(hazard | nextTo(hazard));
}
