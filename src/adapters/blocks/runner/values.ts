import { isRecord } from '../../../protocol/parse.ts';
import { Mistake } from '../language/program.ts';

/** All that a program can hold. A `Map` is a thing with named parts, such as an action. */
export type Value = number | string | boolean | null | Value[] | Map<string, Value>;

const MOST_DEPTH = 30;

export function fromJson(json: unknown): Value {
  if (Array.isArray(json)) return json.map(fromJson);
  if (isRecord(json)) return new Map(Object.entries(json).map(([k, v]) => [k, fromJson(v)]));
  const isPlain = typeof json === 'number' || typeof json === 'string' || typeof json === 'boolean';
  return isPlain ? json : null;
}

/** As a program would write it, cut short after `room` letters. A list may hold itself. */
export function show(value: Value, room = 40, depth = 0): string {
  let text = '';
  if (typeof value === 'string') text = `"${value.slice(0, room)}"`;
  else if (value === null) text = 'nothing';
  else if (typeof value !== 'object') text = String(value);
  else if (depth === MOST_DEPTH) text = '…';
  else {
    for (const [name, item] of value.entries()) {
      if (text.length >= room) break;
      text += (text && ', ') + (typeof name === 'string' ? `${name}: ` : '');
      text += show(item, Math.max(1, room - text.length), depth + 1);
    }
    text = Array.isArray(value) ? `[${text}]` : `{${text}}`;
  }
  return text.length > room ? `${text.slice(0, room)}…` : text;
}

/** Blocks do not tell `3` from `"3"`. */
export function asNumber(value: Value): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value.trim() ? Number(value) : NaN;
}

/** `spend` is told of the work, and throws when there has been too much. */
export function same(a: Value, b: Value, spend: (steps: number) => void, depth = 0): boolean {
  spend(typeof a === 'string' ? 0.1 + a.length / 1000 : 0.1);
  if (a === b) return true;
  if (typeof a === 'number' || typeof b === 'number') return asNumber(a) === asNumber(b);
  if (depth === MOST_DEPTH) throw new Mistake('These lists are too deep inside others to compare.');
  const matches = (one: Value, other: Value | undefined): boolean =>
    other !== undefined && same(one, other, spend, depth + 1);
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, n) => matches(item, b[n]));
  }
  if (!(a instanceof Map && b instanceof Map)) return false;
  return a.size === b.size && [...a].every(([name, part]) => matches(part, b.get(name)));
}

/** In items, of which eight letters make one. A list counts once, however many hold it. */
export function sizeOf(roots: Iterable<Value>): number {
  const found = new Set<Value[] | Map<string, Value>>([[...roots]]);
  let size = 0;
  for (const holder of found) {
    for (const item of holder.values()) {
      size += typeof item === 'string' ? 1 + item.length / 8 : 1;
      if (typeof item === 'object' && item !== null) found.add(item);
    }
  }
  return size;
}
