import { battleship } from './battleship/index.ts';
import { connectFour } from './connect-four/index.ts';
import type { Kind } from './kind.ts';
import { treasureHunt } from './treasure-hunt/index.ts';

export const kinds = {
  'connect-four': connectFour,
  battleship,
  'treasure-hunt': treasureHunt,
};

export type KindName = keyof typeof kinds;

export const kindNames: KindName[] = Object.keys(kinds).filter(isKindName);
export const twoPlayerKinds: KindName[] = kindNames.filter((name) => kinds[name].rules.seats === 2);

export function isKindName(name: string): name is KindName {
  return Object.hasOwn(kinds, name);
}

/** A kind as code that serves all of them sees it. */
export function kindNamed(name: KindName): Kind {
  return kinds[name];
}
