import type { ListLayout } from '../../protocol/class-list.ts';
import { malformed } from '../../protocol/problem.ts';
import { columnsOf, headingKey, keysOf, type Meaning } from './headings.ts';

/** A title and notes may come first, but no more rows of them than this. */
const MOST_ROWS_ABOVE = 100;

/** The first row with the surest heading for logins, counted from 1, or 0. */
export function findHeadingRow(rows: string[][]): number {
  const top = rows.slice(0, MOST_ROWS_ABOVE).map((cells) => cells.map(headingKey));
  const places = keysOf('login', 'email').map((key) => top.findIndex((row) => row.includes(key)));
  return (places.find((place) => place >= 0) ?? -1) + 1;
}

/** Which column is what: as chosen, or else as the headings say. */
export function findLayout(rows: string[][], chosen: Partial<ListLayout> = {}): ListLayout {
  const first = rows.findIndex((cells) => cells.some(Boolean));
  const addresses = (rows[first] ?? []).findIndex((cell) => /\S@\S+\.\S/.test(cell)) + 1;
  const headingRow = chosen.headingRow ?? (findHeadingRow(rows) || (addresses ? 0 : first + 1));
  const headings = rows[headingRow - 1] ?? [];
  const below = rows.slice(headingRow);
  // An export has all of its system's columns, and a school leaves some of them empty.
  const find = (...meanings: Meaning[]): number =>
    columnsOf(headings, ...meanings).find((column) => below.some((cells) => cells[column - 1])) ??
    0;

  const login = headingRow === 0 ? addresses : find('login', 'email');
  if (chosen.login === undefined) checkOnlyOne(headings, login, headingRow);
  const lastName = find('lastName');
  const name = lastName ? find('firstName', 'name') : find('name', 'firstName');
  return { headingRow, login, name, lastName, id: find('id'), role: find('role'), ...chosen };
}

function checkOnlyOne(headings: string[], column: number, row: number): void {
  const heading = headings[column - 1];
  if (heading && headings.filter((other) => headingKey(other) === headingKey(heading)).length > 1) {
    throw malformed(`Row ${row} has more than one column headed "${heading}"`);
  }
}
