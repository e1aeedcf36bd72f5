import type { KindName } from '../games/kinds.ts';

/** A whole number that the creator of a game may choose. */
export interface OptionInfo {
  name: string;
  minimum: number;
  maximum: number;
  initial: number;
}

/** What a page is told about a kind, so that its script needs neither rules nor schemas. */
export interface KindInfo {
  name: KindName;
  title: string;
  seats: number;
  options: OptionInfo[];
}

export function isTwoPlayer({ seats }: KindInfo): boolean {
  return seats === 2;
}

export function titleOf(kinds: KindInfo[], name: KindName): string {
  return kinds.find((kind) => kind.name === name)?.title ?? name;
}
