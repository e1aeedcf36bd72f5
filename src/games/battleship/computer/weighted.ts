import { itemAt, sum } from '../../../engine/lists.ts';
import type { Random } from '../../../engine/random.ts';

const resolution = 2 ** 30;

/** Picks an item with a chance in proportion to its weight. */
export function pickWeighted<T>(
  items: readonly T[],
  weigh: (item: T) => number,
  random: Random,
): T {
  const weights = items.map(weigh);
  let left = (random(resolution) / resolution) * sum(weights);
  const index = weights.findIndex((weight) => (left -= weight) < 0);
  return itemAt(items, index);
}
