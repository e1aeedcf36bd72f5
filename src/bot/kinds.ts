import type { KindName } from '../client/built-in.ts';
import type { Kind } from '../engine/kind.ts';
import battleship from '../kinds/battleship/index.ts';
import connectFour from '../kinds/connect-four/index.ts';
import treasureHunt from '../kinds/treasure-hunt/index.ts';

const kinds = { 'connect-four': connectFour, battleship, 'treasure-hunt': treasureHunt };

export type { KindName };
export const kindNames: KindName[] = Object.keys(kinds).filter(isKindName);

export function isKindName(name: string): name is KindName {
  return Object.hasOwn(kinds, name);
}

export function kindNamed(name: KindName): Kind {
  return kinds[name];
}
