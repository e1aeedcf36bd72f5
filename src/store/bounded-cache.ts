import { LRUCache } from 'lru-cache';

type Options<V extends object | number | boolean> = Pick<
  LRUCache.OptionsBase<string, V, unknown>,
  'ttl' | 'dispose'
>;

/** Keeps the entries that were used last. Given `max`, the library would take all their memory at once. */
export function boundedCache<V extends object | number | boolean>(
  most: number,
  options: Options<V> = {},
): LRUCache<string, V> {
  return new LRUCache({ ...options, maxSize: most, sizeCalculation: () => 1 });
}
