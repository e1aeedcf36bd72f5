import type { Database } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import { makeId } from '../store/ids.ts';
import { findUser, insertUser } from '../store/users.ts';
import { Problem } from '../shapes/problem.ts';
import type { Entry } from './class-list.ts';
import { issue } from './logins.ts';
import { makePassword } from './new-password.ts';
import { hashPassword } from './passwords.ts';
import { foldUsername, parseUsername } from './usernames.ts';

const TOKEN_NAME = 'Class list';
const TAKEN = 'That username is taken';

/** What to hand to one person. */
export interface Handout {
  username: string;
  password: string;
  token: string;
}

/** Makes an account for every entry or, if any is at fault, for none. */
export async function enrol(database: Database, entries: Entry[], now: number): Promise<Handout[]> {
  const faults = await findFaults(database.sql, entries);
  if (faults.length > 0) throw refusal(faults);

  const newcomers = await Promise.all(
    entries.map(async (entry) => {
      const password = makePassword();
      return { entry, password, passwordHash: await hashPassword(password) };
    }),
  );
  return database.write(async ({ sql }) => {
    const handouts: Handout[] = [];
    for (const { entry, password, passwordHash } of newcomers) {
      const user = { id: makeId(), username: entry.name, bot: false, passwordHash };
      // Someone may have signed up while the passwords were being hashed.
      if (!(await insertUser(sql, user, foldUsername(user.username)))) {
        throw refusal([describe(entry, TAKEN)]);
      }
      const { token } = await issue(sql, user, TOKEN_NAME, now);
      handouts.push({ username: user.username, password, token });
    }
    return handouts;
  });
}

async function findFaults(sql: Sql, entries: Entry[]): Promise<string[]> {
  const firstRows = new Map<string, number>();
  const faults: string[] = [];
  for (const entry of entries) {
    const folded = foldUsername(entry.name);
    const firstRow = firstRows.get(folded);
    if (!firstRow) firstRows.set(folded, entry.row);
    const fault =
      faultOfForm(entry) ??
      (firstRow ? `Row ${firstRow} has the same username` : null) ??
      ((await findUser(sql, folded)) ? TAKEN : null);
    if (fault) faults.push(describe(entry, fault));
  }
  return faults;
}

function faultOfForm({ name, overflows }: Entry): string | null {
  if (overflows) return 'The row has more cells than the header. Is there a stray comma?';
  if (name === '') return 'The row has no username';
  try {
    parseUsername(name);
    return null;
  } catch (error) {
    if (error instanceof Problem) return error.detail;
    throw error;
  }
}

function describe({ row, name }: Entry, fault: string): string {
  return `  Row ${row}${name && `, ${JSON.stringify(name)}`}: ${fault}`;
}

function refusal(faults: string[]): Error {
  return new Error(
    ['No account was created. Mend these rows and try again:', ...faults].join('\n'),
  );
}
