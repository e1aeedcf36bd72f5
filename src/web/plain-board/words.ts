import type { Company } from '../../engine/board.ts';
import type { Tagged } from '../../engine/rules.ts';
import { isObject } from '../fields/schema-fields.ts';
import { inWords } from '../wording.ts';

/** The page has its own words for these. */
const COMMON_EVENTS = ['seated', 'resigned', 'timed-out', 'ended'];
/** A whole deck or board is not worth hearing. */
const LONGEST_TEXT = 80;

/** Any value on one line. */
export function textOf(value: unknown): string {
  if (value === null || value === undefined) return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(textOf).join(' ') || 'none';
  if (isObject(value)) return detailsOf(Object.entries(value));
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Such as "row 1, column 2". */
export function detailsOf(entries: [string, unknown][]): string {
  return entries
    .map(([name, value]) => `${inWords(name).toLowerCase()} ${textOf(value)}`)
    .join(', ');
}

/** All but its type, and what the server adds to an event. */
export function entriesOf(tagged: Tagged, ...leftOut: string[]): [string, unknown][] {
  return Object.entries(tagged).filter(([name]) => name !== 'type' && !leftOut.includes(name));
}

/** Such as "Mark: row 1, column 2". */
export function labelOf(tagged: Tagged, ...leftOut: string[]): string {
  const details = detailsOf(entriesOf(tagged, ...leftOut));
  return details ? `${inWords(tagged.type)}: ${details}` : inWords(tagged.type);
}

export function nameOf(event: Tagged): string | null {
  if (COMMON_EVENTS.includes(event.type)) return null;
  const label = labelOf(event, 'seq', 'at', 'seat');
  return label.length > LONGEST_TEXT ? inWords(event.type) : label;
}

/** Such as "ada marked: row 1, column 2." */
export function sentenceOf(event: Tagged, { viewer, names }: Company): string | null {
  const name = nameOf(event);
  if (name === null) return null;
  const seat = 'seat' in event && typeof event.seat === 'number' ? event.seat : null;
  if (seat === null) return `${name}.`;
  const who = seat === viewer ? 'You' : (names[seat] ?? '');
  return `${who} ${name.charAt(0).toLowerCase()}${name.slice(1)}.`;
}
