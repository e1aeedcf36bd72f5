/** The item at an index that must exist. */
export function itemAt<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** The items in order, at most `size` at a time. */
export function* slicesOf<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** An immutable list that grows in constant time, for the parts of a state that have no bound. */
export type Chain<T> = { last: T; before: Chain<T>; length: number } | null;

export function chained<T>(chain: Chain<T>, last: T): Chain<T> {
  return { last, before: chain, length: (chain?.length ?? 0) + 1 };
}

export function unchained<T>(chain: Chain<T>): T[] {
  const items: T[] = [];
  for (let link = chain; link; link = link.before) items.push(link.last);
  return items.reverse();
}
