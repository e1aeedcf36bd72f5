/** A whole number that the creator of a game may choose. */
export interface OptionInfo {
  name: string;
  minimum: number;
  maximum: number;
  initial: number;
}

/** What a page is told about a kind, so that its script needs neither rules nor schemas. */
export interface KindInfo {
  name: string;
  title: string;
  blurb: string;
  seats: { min: number; max: number };
  options: OptionInfo[];
}

export function isTwoPlayer({ seats }: KindInfo): boolean {
  return seats.min <= 2 && seats.max >= 2;
}

export function titleOf(kinds: KindInfo[], name: string): string {
  return kinds.find((kind) => kind.name === name)?.title ?? name;
}
