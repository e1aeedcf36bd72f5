import { isDeepStrictEqual, types } from 'node:util';
import { Failure, insist } from './checks.ts';

const FROZEN = /read only|not extensible|Cannot delete/;

/** Freezing stops a change to anything but the contents of these, so they are compared instead. */
type Container = Map<unknown, unknown> | Set<unknown> | NodeJS.TypedArray;

const containersIn = new WeakMap<object, Container[]>();

export function freeze<T>(value: T): T {
  containersOf(value);
  return value;
}

function containersOf(value: unknown): Container[] {
  if (typeof value !== 'object' || value === null) return [];
  const known = containersIn.get(value);
  if (known) return known;
  if (types.isTypedArray(value)) return [value];
  containersIn.set(value, []);
  const own: Container[] = types.isMap(value) || types.isSet(value) ? [value] : [];
  const parts: unknown[] = [
    ...Object.values<unknown>({ ...Object.freeze(value) }),
    ...own.flatMap(contentsOf),
  ];
  const all = [...own, ...parts.flatMap(containersOf)];
  containersIn.set(value, all);
  return all;
}

function contentsOf(container: Container): unknown[] {
  return [...container.entries()].flat();
}

/** Runs a rule, and fails if it changes the state, which must be frozen. */
export function unchanging<T>(name: string, state: unknown, rule: () => T): T {
  const changed = `${name} changed what it was given, and must make a copy instead`;
  const contents = (): unknown[] => containersOf(state).map(contentsOf);
  const before = contents();
  try {
    const given = rule();
    insist(isDeepStrictEqual(before, contents()), () => changed);
    return given;
  } catch (error) {
    const isFrozen = error instanceof TypeError && FROZEN.test(error.message);
    throw isFrozen ? new Failure(changed, { cause: error }) : error;
  }
}
