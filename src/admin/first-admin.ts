import { hashSecret, makeSecret } from '../accounts/logins.ts';
import { addUser, newMember } from '../accounts/new-user.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { parseUsername } from '../accounts/usernames.ts';
import type { Credentials } from '../protocol/account.ts';
import { Problem } from '../protocol/problem.ts';
import { adminIds, hasAdminLink, insertAdminLink } from '../store/admin.ts';
import type { Database, Transaction } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import type { StoredUser, User } from '../store/users.ts';
import { lockRoles, type People } from './people.ts';

/** The one-time link that a server prints while nobody is in charge. */
export class FirstAdmin {
  constructor(
    private readonly database: Database,
    private readonly people: People,
  ) {}

  /** A new key for the link, or `null` if there is an admin. Making any admin ends them all. */
  issueKey(): Promise<string | null> {
    const key = makeSecret();
    return this.database.write(async (transaction) => {
      await lockRoles(transaction);
      if ((await adminIds(transaction.sql)).length > 0) return null;
      await insertAdminLink(transaction.sql, hashSecret(key));
      return key;
    });
  }

  async checkKey(key: string, sql: Sql = this.database.sql): Promise<void> {
    if (await hasAdminLink(sql, hashSecret(key))) return;
    const detail =
      'This link is wrong, or has been used. An admin can appoint you, and so can the command "parlour make-admin".';
    throw new Problem(403, 'wrong-link', detail);
  }

  claim(key: string, user: User): Promise<void> {
    return this.database.write((transaction) => this.appoint(transaction, key, user));
  }

  /** Makes the account too, whether or not sign-up is open. */
  async signUp(key: string, { username, password }: Credentials): Promise<StoredUser> {
    await this.checkKey(key);
    const member = newMember(parseUsername(username));
    const user = { ...member, passwordHash: await hashPassword(password, 'commands') };
    await this.database.write(async (transaction) => {
      await addUser(transaction, user);
      await this.appoint(transaction, key, user);
    });
    return user;
  }

  private async appoint(transaction: Transaction, key: string, user: User): Promise<void> {
    await lockRoles(transaction);
    await this.checkKey(key, transaction.sql);
    await this.people.changeWithin(transaction, user, user.id, { role: 'admin' });
  }
}
