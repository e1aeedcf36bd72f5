import type { Game } from '../protocol/game.ts';
import type { Field } from './fields/schema-fields.ts';

/** What a page is told about a kind, so that its script needs neither rules nor schemas. */
export interface KindInfo {
  id: string;
  title: string;
  blurb: string;
  seats: { min: number; max: number };
  /** Those that a form can offer. */
  options: Field[];
  /** With the default options. */
  computer: Game['computer'];
  hasTopTen: boolean;
}

/** Whether two can play it, and so whether it has ratings, quick play and tournaments. */
export function isTwoPlayer({ seats }: KindInfo): boolean {
  return seats.min <= 2 && seats.max >= 2;
}

export function hasOpponents({ seats }: KindInfo): boolean {
  return seats.max > 1;
}

/** `undefined` for a kind that has been removed. */
export function findKind(kinds: KindInfo[], id: string | undefined): KindInfo | undefined {
  return kinds.find((kind) => kind.id === id);
}

export function titleOf(kinds: KindInfo[], id: string): string {
  return findKind(kinds, id)?.title ?? id;
}

/** The options that differ from the defaults, such as "size 25" or "fair cave". */
export function unusualOptions(kind: KindInfo | undefined, options: object): string[] {
  const chosen = new Map<string, unknown>(Object.entries(options));
  return (kind?.options ?? []).flatMap((option) => {
    const value = chosen.get(option.name) ?? option.initial;
    return value === option.initial ? [] : [optionText(option, value).toLowerCase()];
  });
}

function optionText(option: Field, value: unknown): string {
  if (option.type === 'boolean') return value ? option.title : `${option.title}: no`;
  if (option.type !== 'choice') return `${option.title} ${String(value)}`;
  return `${option.title}: ${option.choices.find((each) => each.value === value)?.title ?? ''}`;
}
