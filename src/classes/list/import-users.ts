import { issue, makeSecret } from '../../accounts/logins.ts';
import { makePassword } from '../../accounts/new-password.ts';
import { addUser, newMember } from '../../accounts/new-user.ts';
import { hashMadePassword } from '../../accounts/passwords.ts';
import { findImported, insertImported } from '../../store/class-lists.ts';
import type { Database } from '../../store/database.ts';
import type { Sql } from '../../store/driver.ts';
import type { Entry } from './entries.ts';
import { describeRow } from './faults.ts';
import { Namesakes } from './namesakes.ts';

const TOKEN_NAME = 'Class list';

/** What to hand to one person. */
export interface Handout {
  username: string;
  password: string;
  token: string;
}

interface Import {
  newcomers: Entry[];
  /** A line for each row that gets no account, and needs none. */
  remarks: string[];
}

/**
 * Makes the accounts that the entries lack or, if any is at fault, none. They are in no class.
 * Passwords cannot be shown again, so they are handed over before anything is stored.
 */
export async function importEntries(
  database: Database,
  entries: Entry[],
  now: number,
  handOver: (handouts: Handout[]) => Promise<void>,
): Promise<Import> {
  const sorted = await sortOut(database.sql, entries);
  const accounts = sorted.newcomers.map(({ username, login }) => {
    const handout = { username, password: makePassword(), token: makeSecret() };
    const user = { ...newMember(username), passwordHash: hashMadePassword(handout.password) };
    return { handout, user, login };
  });
  await handOver(accounts.map(({ handout }) => handout));
  try {
    await database.write(async (transaction) => {
      for (const { handout, user, login } of accounts) {
        await addUser(transaction, user);
        await insertImported(transaction.sql, user.id, login);
        await issue(transaction.sql, user, TOKEN_NAME, now, handout.token);
      }
    });
  } catch (error) {
    // The disk may be full, or someone may have signed up in the meantime.
    const reason = error instanceof Error ? error.message : String(error);
    throw new Error(`No account was created, so discard the handout: ${reason}`, { cause: error });
  }
  return sorted;
}

async function sortOut(sql: Sql, entries: Entry[]): Promise<Import> {
  const [imported, namesakes] = [await findImported(sql), await Namesakes.of(sql, entries)];
  const { newcomers, remarks }: Import = { newcomers: [], remarks: [] };
  const faults: string[] = [];
  const rowsByLogin = new Map<string, number>();
  for (const entry of entries) {
    if (entry.skipped) {
      remarks.push(describeRow(entry, `Skipped. ${entry.skipped}`));
      continue;
    }
    const [known, above] = [imported.get(entry.login), rowsByLogin.get(entry.login)];
    if (entry.login && !above) rowsByLogin.set(entry.login, entry.row);
    const repeat = above ? `Row ${above} has the same username` : null;
    const fault = entry.fault ?? repeat ?? (known ? null : namesakes.claim(entry));
    if (fault) faults.push(describeRow(entry, fault));
    else if (known) remarks.push(describeRow(entry, `Imported before, and is "${known}"`));
    else newcomers.push(entry);
  }
  if (faults.length === 0) return { newcomers, remarks };
  throw new Error(['No account was created. Mend these rows and try again:', ...faults].join('\n'));
}
