import { foldUsername, parseUsername } from '../../accounts/usernames.ts';
import { itemAt } from '../../engine/lists.ts';
import type { ListChoices, ListLayout } from '../../protocol/class-list.ts';
import { malformed, Problem } from '../../protocol/problem.ts';
import type { NameForms } from '../../store/class-lists.ts';
import { looksOf } from '../../store/name-looks.ts';
import type { ListCell } from '../../protocol/class.ts';
import { columnsOf, headingKey } from './headings.ts';
import { findLayout } from './layout.ts';
import { listTooLarge, LONGEST_CELL, MOST_COLUMNS, MOST_ROWS } from './limits.ts';
import { aliasFor, isStudentNumber, unmarked, usernameFor } from './logins.ts';
import { whyNoStudent } from './non-students.ts';

/** What one row says, before any account is looked up. */
export interface Entry {
  /** As a spreadsheet numbers it. */
  row: number;
  /** The school's own, folded. It may be an email address. */
  login: string;
  username: string;
  /** The student number that the username stands in for, if it does. */
  number: string | null;
  forms: NameForms;
  /** Why no account can have that username. */
  nameFault: string | null;
  /** Whether the teacher gave the username. */
  typed: boolean;
  realName: string | null;
  schoolId: string | null;
  cells: ListCell[];
  skipped: string | null;
  fault: string | null;
}

export interface List {
  headings: string[];
  layout: ListLayout;
  /** As in the entries' `cells`. */
  loginHeading: string;
  idHeading: string;
  entries: Entry[];
}

export interface Choices extends ListChoices {
  /** With it, a login that is a student number gives an alias as its username. */
  aliasKey?: string;
}

export function readEntries(rows: string[][], choices: Choices): List {
  const first = rows.find((cells) => cells.some(Boolean));
  if (!first) throw malformed('The list is empty');
  if (rows.some(({ length }) => length > MOST_COLUMNS)) throw listTooLarge('1,000 columns');
  const layout = findLayout(rows, choices.layout);
  const top = layout.headingRow === 0 ? first : rows[layout.headingRow - 1];
  if (!top) throw malformed(`layout.headingRow must be at most ${rows.length}, the last row`);
  for (const [name, column] of Object.entries(layout)) {
    if (name !== 'headingRow' && column > top.length) {
      throw malformed(`layout.${name} must be at most ${top.length}, the last column`);
    }
  }

  const body = rows.flatMap((cells, index) => {
    // Two lists pasted together repeat the headings.
    const isHeading = layout.headingRow > 0 && cells.join() === top.join();
    return index < layout.headingRow || isHeading || !cells.some(Boolean)
      ? []
      : [{ row: index + 1, cells }];
  });
  if (body.length > MOST_ROWS) throw listTooLarge(`2,000 rows, and this has ${body.length}`);
  if (body.length === 0 && columnsOf(top, 'login', 'email').length > 0) {
    throw malformed('The list has no names below its headings');
  }
  const headings = top.map(shorten);
  const named = top.map((_cell, index) => headingOf(headings, layout, index + 1));
  const read = entryReader(named, layout, choices);
  return {
    headings,
    layout,
    loginHeading: named[layout.login - 1] ?? '',
    idHeading: named[layout.id - 1] ?? '',
    entries: layout.login ? skipRepeats(body.map(({ row, cells }) => read(row, cells))) : [],
  };
}

/** The column's own heading or, if it has none, one that says what it holds. */
function headingOf(headings: string[], layout: ListLayout, column: number): string {
  const { headingRow, login, name, lastName, id } = layout;
  const meanings = { [id]: 'ID', [lastName]: 'Last name', [name]: 'Name', [login]: 'Login' };
  return (headingRow > 0 && headings[column - 1]) || meanings[column] || `Column ${column}`;
}

function entryReader(
  headings: string[],
  layout: ListLayout,
  { usernames = {}, skip = [], aliasKey }: Choices,
): (row: number, cells: string[]) => Entry {
  const [email = 0] = columnsOf(headings, 'email');
  const statusColumns = columnsOf(headings, 'status');
  const kept = new Set([
    ...columnsOf(headings, 'login', 'email', 'name', 'firstName', 'lastName', 'id', 'returned'),
    ...[layout.login, layout.name, layout.lastName, layout.id].filter(Boolean),
  ]);
  const heading = (column: number): string => itemAt(headings, column - 1);

  return (row, cells) => {
    const at = (column: number): string => shorten(cells[column - 1] ?? '');
    const login = unmarked(at(layout.login)) || unmarked(at(email));
    const realName = [at(layout.name), at(layout.lastName)].filter(Boolean).join(' ');
    const schoolId = unmarked(at(layout.id));
    const typed = usernames[row]?.trim();
    const plain = usernameFor(login);
    const alias = aliasKey && isStudentNumber(plain, schoolId) && aliasFor(login, aliasKey);
    const username = shorten(typed || alias || plain);
    const statuses = Object.fromEntries(
      statusColumns.map((column) => [headingKey(heading(column)), at(column)]),
    );
    const long = [...kept].find((column) => at(column) !== (cells[column - 1] ?? ''));
    const faults = [
      cells.slice(headings.length).some(Boolean) &&
        'The row has more cells than the headings. Is there a stray comma?',
      long && `"${heading(long)}" is longer than ${LONGEST_CELL} characters`,
      /^\d[.,]\d+E\+\d+$/.test(schoolId) &&
        `A spreadsheet has rounded the id to ${schoolId}. Export the list again`,
    ];
    return {
      row,
      login: foldUsername(login),
      username,
      number: alias ? plain : null,
      forms: { folded: foldUsername(username), ...looksOf(username) },
      nameFault: faultOfName(username),
      typed: Boolean(typed),
      realName: realName || null,
      schoolId: schoolId || null,
      cells: [...kept]
        .toSorted((a, b) => a - b)
        .map((column) => ({ heading: heading(column), value: at(column) })),
      skipped: skip.includes(row)
        ? 'You left this row out'
        : whyNoStudent({ cells, login, realName, role: at(layout.role), statuses }),
      fault: faults.find((fault) => typeof fault === 'string') ?? null,
    };
  };
}

function faultOfName(username: string): string | null {
  if (username === '') return 'The row has no username';
  try {
    parseUsername(username);
    return null;
  } catch (error) {
    if (error instanceof Problem) return error.detail.replace(/^username/, 'A username');
    throw error;
  }
}

function shorten(cell: string): string {
  return cell.slice(0, LONGEST_CELL);
}

/** Teams has a row for each piece of work. A bare username that is repeated may be two people. */
function skipRepeats(entries: Entry[]): Entry[] {
  const firstRows = new Map<string, number>();
  return entries.map((entry) => {
    const isSure = entry.login.includes('@') || (entry.login !== '' && entry.realName !== null);
    if (entry.skipped || !isSure) return entry;
    const person = JSON.stringify(entry.cells);
    const first = firstRows.get(person);
    if (first) return { ...entry, skipped: `The same student as row ${first}` };
    firstRows.set(person, entry.row);
    return entry;
  });
}
