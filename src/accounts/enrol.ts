import type { Database } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import { lookAlike, type Looks, looksOf } from '../store/name-looks.ts';
import { Problem } from '../protocol/problem.ts';
import type { Entry } from './class-list.ts';
import { issue, makeSecret } from './logins.ts';
import { makePassword } from './new-password.ts';
import { addUser, findClash, newMember } from './new-user.ts';
import { hashPassword } from './passwords.ts';
import { foldUsername, parseUsername } from './usernames.ts';

const TOKEN_NAME = 'Class list';

/** What to hand to one person. */
export interface Handout {
  username: string;
  password: string;
  token: string;
}

interface Listed extends Looks {
  row: number;
  folded: string;
}

/**
 * Makes an account for every entry or, if any is at fault, for none. Passwords cannot be shown again,
 * so they are handed over before anything is stored.
 */
export async function enrol(
  database: Database,
  entries: Entry[],
  now: number,
  handOver: (handouts: Handout[]) => Promise<void>,
): Promise<void> {
  const faults = await findFaults(database.sql, entries);
  if (faults.length > 0) {
    const heading = 'No account was created. Mend these rows and try again:';
    throw new Error([heading, ...faults].join('\n'));
  }

  const newcomers = await Promise.all(
    entries.map(async ({ name: username }) => {
      const handout = { username, password: makePassword(), token: makeSecret() };
      const passwordHash = await hashPassword(handout.password, 'commands');
      return { handout, user: { ...newMember(username), passwordHash } };
    }),
  );
  await handOver(newcomers.map(({ handout }) => handout));
  try {
    await database.write(async (transaction) => {
      for (const { handout, user } of newcomers) {
        await addUser(transaction, user);
        await issue(transaction.sql, user, TOKEN_NAME, now, handout.token);
      }
    });
  } catch (error) {
    // The disk may be full, or someone may have signed up while the passwords were being hashed.
    const reason = error instanceof Error ? error.message : String(error);
    throw new Error(`No account was created, so discard the handout: ${reason}`, { cause: error });
  }
}

async function findFaults(sql: Sql, entries: Entry[]): Promise<string[]> {
  const above: Listed[] = [];
  const faults: string[] = [];
  for (const entry of entries) {
    const listed = { row: entry.row, folded: foldUsername(entry.name), ...looksOf(entry.name) };
    const fault =
      faultOfForm(entry) ??
      faultOfRepeat(listed, above) ??
      (await findClash(sql, entry.name))?.detail;
    if (fault) faults.push(describe(entry, fault));
    above.push(listed);
  }
  return faults;
}

function faultOfRepeat(listed: Listed, above: Listed[]): string | null {
  const same = above.find(({ folded }) => folded === listed.folded);
  if (same) return `Row ${same.row} has the same username`;
  const alike = above.find((other) => lookAlike(other, listed));
  return alike ? `Row ${alike.row} has a username that looks the same` : null;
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
