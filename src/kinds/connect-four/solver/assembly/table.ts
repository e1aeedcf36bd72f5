// Remembers what has been proved about positions. An entry is 64 bits: from the top, 40 of the
// position's hash, 8 for the work that it took, 8 for its upper bound and 8 for its lower.
// A bucket has two entries: the one that took most work, and the latest.

import { mirrored } from './board';

const BUCKET_BYTES = 16;
const PAGE_BYTES = 1 << 16;
/** The first page holds the module's fixed data. */
const START: usize = PAGE_BYTES;
const DATA_BITS: u64 = 24;
/** Bounds are stored as distances from this, so that an empty entry says nothing. */
const BEYOND = 64;

/** Late positions are many and cheap, so they have a table of their own that fits in the cache. */
const LATE_EMPTIES = 19;
const LATE_BITS: u64 = 16;
/** Later than this, a search too rarely meets a position's mirror image to pay for looking. */
const MIRROR_EMPTIES = 28;

const GOLDEN_RATIO: u64 = ((0x9e3779 as u64) << 32) | 0xb97f4a7d;

let mainBits: u64 = 0;

/** `megabytes` is a power of two. */
export function allocateTable(megabytes: i32): bool {
  const buckets = megabytes * ((1 << 20) / BUCKET_BYTES);
  mainBits = ctz(buckets);
  return memory.grow((buckets + (1 << (LATE_BITS as i32))) / (PAGE_BYTES / BUCKET_BYTES)) >= 0;
}

/** No two positions share a hash, unless one mirrors the other. */
export function hashOf(mine: u64, filled: u64, empties: i32): u64 {
  let key = mine + filled;
  if (empties >= MIRROR_EMPTIES) key = min(key, mirrored(key));
  // Multiplying by an odd number permutes the key's 56 bits. They are then moved to the top.
  return (key * GOLDEN_RATIO) << 8;
}

function bucketOf(hash: u64, empties: i32): usize {
  const index =
    empties <= LATE_EMPTIES
      ? hash >> (64 - LATE_BITS)
      : (hash >> (64 - mainBits)) + (1 << LATE_BITS);
  return START + (index as usize) * BUCKET_BYTES;
}

/** The bucket implies the top of the hash and the entry holds the rest, so a match is exact. */
function matches(entry: u64, hash: u64): bool {
  return (entry ^ (hash << LATE_BITS)) >> DATA_BITS === 0;
}

/** The position's entry, or an empty one. */
export function lookUp(hash: u64, empties: i32): u64 {
  const bucket = bucketOf(hash, empties);
  const costliest = load<u64>(bucket);
  const latest = load<u64>(bucket, 8);
  return select(costliest, select<u64>(latest, 0, matches(latest, hash)), matches(costliest, hash));
}

export function lowerBound(entry: u64): i32 {
  return ((entry as i32) & 0xff) - BEYOND;
}

export function upperBound(entry: u64): i32 {
  return BEYOND - (((entry as i32) >> 8) & 0xff);
}

function workOf(entry: u64): i32 {
  return ((entry as i32) >> 16) & 0xff;
}

export function remember(hash: u64, empties: i32, lower: i32, upper: i32, nodes: u64): void {
  const work = 64 - (clz(nodes) as i32);
  const data = (work << 16) | ((BEYOND - upper) << 8) | (BEYOND + lower);
  const entry = (hash << LATE_BITS) | (data as u64);
  const bucket = bucketOf(hash, empties);
  const costliest = load<u64>(bucket);
  if (matches(costliest, hash)) {
    store<u64>(bucket, entry);
  } else if (work >= workOf(costliest)) {
    store<u64>(bucket, entry);
    store<u64>(bucket, costliest, 8);
  } else {
    store<u64>(bucket, entry, 8);
  }
}
