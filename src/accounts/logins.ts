import { hash } from 'node:crypto';
import type { IssuedToken, Token } from '../protocol/account.ts';
import { Problem, refused } from '../protocol/problem.ts';
import {
  deleteCredential,
  hasCredential,
  insertCredential,
  listTokens,
  trimSessions,
} from '../store/credentials.ts';
import type { Database, Transaction } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import { isId, makeId, randomText } from '../store/ids.ts';
import { findUser, isSuspended, type StoredUser, type User } from '../store/users.ts';
import { LoginCache } from './login-cache.ts';
import { wrongCredentials } from './passwords.ts';
import { foldUsername } from './usernames.ts';

export const SESSION_SECONDS = 180 * 24 * 60 * 60;
const MOST_SESSIONS = 1000;
const MOST_TOKENS = 100;

/** A user, and the session or token by which they are known. */
export interface Login {
  user: User & { program: boolean };
  credentialId: string;
}

/** Sessions and tokens. Only the hashes of their secrets are stored. */
export class Logins {
  private readonly cache: LoginCache;

  constructor(
    private readonly database: Database,
    private readonly now: () => number,
  ) {
    this.cache = new LoginCache(database);
  }

  /** A token is always a program's, and a session is if its caller says so. */
  async identify(secret: string, saysProgram: boolean): Promise<Login | null> {
    const holder = await this.cache.holderOf(hashSecret(secret));
    if (!holder || (holder.expiresAt ?? Infinity) <= this.now()) return null;
    const { id, username, bot, role, credentialId } = holder;
    const program = saysProgram || holder.expiresAt === null;
    return { user: { id, username, bot, role, program }, credentialId };
  }

  /** Returns the secret for the browser's cookie, unless the password has just been changed. */
  startSession(user: StoredUser): Promise<string> {
    return this.database.write(async (transaction) => {
      if (!(await lockPassword(transaction, user))) throw wrongCredentials();
      if (await isSuspended(transaction.sql, user.id)) {
        throw new Problem(403, 'suspended', 'This account is suspended. Ask an admin about it.');
      }
      // To refuse would lock out a user whose old browsers are all gone, so the oldest gives way.
      if (await trimSessions(transaction.sql, user.id, MOST_SESSIONS - 1)) {
        transaction.announce({ topic: 'credentials', key: user.id });
      }
      return (await issue(transaction.sql, user, null, this.now())).token;
    });
  }

  /** Refuses a login that has just ended, which would otherwise live on in its token. */
  createToken({ user, credentialId }: Login, name: string): Promise<IssuedToken> {
    return this.database.write(async (transaction) => {
      const { sql } = transaction;
      await lockCredentials(transaction, user);
      if (!(await hasCredential(sql, credentialId))) throw loginEnded();
      if ((await listTokens(sql, user.id)).length >= MOST_TOKENS) {
        const detail = `The limit is ${MOST_TOKENS} tokens for one user. Revoke one first.`;
        throw refused('too-many-tokens', detail);
      }
      return issue(sql, user, name.trim(), this.now());
    });
  }

  async tokens(user: User): Promise<Token[]> {
    const rows = await listTokens(this.database.sql, user.id);
    return rows.map((row) => ({ ...row, createdAt: new Date(row.createdAt).toISOString() }));
  }

  /** Ends a session or revokes a token. */
  async end(user: User, credentialId: string): Promise<void> {
    const ended = await this.database.write(async (transaction) => {
      if (!isId(credentialId)) return false;
      await lockCredentials(transaction, user);
      if (!(await deleteCredential(transaction.sql, user.id, credentialId))) return false;
      transaction.announce({ topic: 'credentials', key: user.id, endedId: credentialId });
      return true;
    });
    if (!ended) throw new Problem(404, 'unknown-token', 'You have no token with that id');
  }

  /** Calls `ended` once the login has ended. Returns the function that stops watching. */
  watch(
    { user, credentialId }: Login,
    ended: () => void,
    failed: (error: unknown) => void,
  ): () => void {
    const check = (): void => {
      hasCredential(this.database.sql, credentialId).then((lasts) => lasts || ended(), failed);
    };
    // It may have ended since it was identified.
    if (!this.cache.has(user.id, credentialId)) check();
    return this.database.notices.listen('credentials', user.id, (notice) => {
      const endedId = notice?.topic === 'credentials' ? notice.endedId : undefined;
      if (endedId === undefined || endedId === credentialId) check();
    });
  }

  /** Waits for slow work, but no longer than the login lasts. */
  whileLoggedIn<T>(login: Login, work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const stopWatching = this.watch(login, () => reject(loginEnded()), reject);
      work.finally(stopWatching).then(resolve, reject);
    });
  }
}

/** Makes the changes to one user's password, sessions and tokens take turns, on every node. */
export function lockCredentials(transaction: Transaction, user: User): Promise<void> {
  return transaction.lock(`credentials of ${user.id}`);
}

/** The same lock, for work that rests on a checked password. False if that has since changed. */
export async function lockPassword(transaction: Transaction, user: StoredUser): Promise<boolean> {
  await lockCredentials(transaction, user);
  const current = await findUser(transaction.sql, foldUsername(user.username));
  return current?.passwordHash === user.passwordHash;
}

function loginEnded(): Problem {
  return new Problem(401, 'not-logged-in', 'This session or token has just been ended');
}

/** A token, or with no name a session. */
export async function issue(
  sql: Sql,
  user: User,
  name: string | null,
  now: number,
  token: string = makeSecret(),
): Promise<IssuedToken> {
  const id = makeId();
  await insertCredential(sql, {
    id,
    user_id: user.id,
    secret_hash: hashSecret(token),
    name,
    created_at: now,
    expires_at: name === null ? now + SESSION_SECONDS * 1000 : null,
  });
  return { id, name: name ?? '', createdAt: new Date(now).toISOString(), token };
}

export function makeSecret(): string {
  return randomText(32);
}

/** A fast hash is enough for a secret of over 100 random bits. */
export function hashSecret(secret: string): string {
  return hash('sha256', secret, 'base64url');
}
