import { itemAt } from './lists.ts';

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export function pick<T>(items: readonly T[], random: Random): T {
  return itemAt(items, random(items.length));
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(random(result.length + 1), 0, item);
  return result;
}

/** A repeatable source for tests and benchmarks: a counter put through an integer hash. */
export function seededRandom(seed: number): Random {
  let counter = scramble(seed);
  return (bound) => {
    counter = (counter + 0x9e3779b9) | 0;
    return Math.floor((scramble(counter) / 2 ** 32) * bound);
  };
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}
