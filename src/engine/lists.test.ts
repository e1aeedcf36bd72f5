import { expect, test } from 'vitest';
import { chained, itemAt, range, sum, unchained } from './lists.ts';

test('an item that must exist may be null or 0, and its absence is an error', () => {
  expect([itemAt([null, 0], 0), itemAt([null, 0], 1)]).toEqual([null, 0]);
  expect(() => itemAt([1, 2], 2)).toThrow('No item at 2 of 2');
  expect(() => itemAt([1, 2], -1)).toThrow(RangeError);
});

test('a range has both of its ends, and may be empty', () => {
  expect([range(-1, 2), range(3, 3), range(3, 2)]).toEqual([[-1, 0, 1, 2], [3], []]);
  expect([sum(range(1, 100)), sum([])]).toEqual([5050, 0]);
});

test('chains share their beginning, and a long one unwinds in order', () => {
  const start = chained(null, 'a');
  const chains = [null, start, chained(start, 'b'), chained(start, 'c')];
  expect(chains.map(unchained)).toEqual([[], ['a'], ['a', 'b'], ['a', 'c']]);
  const long = range(1, 20_000).reduce(chained, null);
  expect([long.length, unchained(long).join()]).toEqual([20_000, range(1, 20_000).join()]);
});
