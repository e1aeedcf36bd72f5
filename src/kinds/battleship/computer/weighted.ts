import { itemAt, type Random, sum } from 'parlour/kind';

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
