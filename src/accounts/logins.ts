import { createHash } from 'node:crypto';
import type { IssuedToken, Token } from '../shapes/account.ts';
import { Problem } from '../shapes/problem.ts';
import {
  deleteCredential,
  findHolders,
  insertCredential,
  listTokens,
} from '../store/credentials.ts';
import type { Database } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import { isId, makeId, randomText } from '../store/ids.ts';
import { findUser, type StoredUser, type User } from '../store/users.ts';
import { wrongCredentials } from './passwords.ts';
import { foldUsername } from './usernames.ts';

export const SESSION_SECONDS = 180 * 24 * 60 * 60;

/** A user, and the session or token by which they are known. */
export interface Login {
  user: User;
  credentialId: string;
}

/** Sessions and tokens. Only the hashes of their secrets are stored. */
export class Logins {
  constructor(
    private readonly database: Database,
    private readonly now: () => number,
  ) {}

  async identify(secret: string): Promise<Login | null> {
    const [holder] = await findHolders(this.database.sql, hashSecret(secret));
    if (!holder || (holder.expiresAt ?? Infinity) <= this.now()) return null;
    const { id, username, bot, credentialId } = holder;
    return { user: { id, username, bot }, credentialId };
  }

  /** Returns the secret for the browser's cookie, unless the password has just been changed. */
  startSession(user: StoredUser): Promise<string> {
    return this.database.write(async (transaction) => {
      await transaction.lock(`password of ${user.id}`);
      const current = await findUser(transaction.sql, foldUsername(user.username));
      if (current?.passwordHash !== user.passwordHash) throw wrongCredentials();
      return (await issue(transaction.sql, user, null, this.now())).token;
    });
  }

  issueToken(user: User, name: string): Promise<IssuedToken> {
    return this.database.write(({ sql }) => issue(sql, user, name.trim(), this.now()));
  }

  async tokens(user: User): Promise<Token[]> {
    const rows = await listTokens(this.database.sql, user.id);
    return rows.map((row) => ({ ...row, createdAt: new Date(row.createdAt).toISOString() }));
  }

  /** Ends a session or revokes a token. */
  async end(user: User, credentialId: string): Promise<void> {
    const ended = await this.database.write(async (transaction) => {
      transaction.announce({ topic: 'credentials', key: user.id });
      return isId(credentialId) && deleteCredential(transaction.sql, user.id, credentialId);
    });
    if (!ended) throw new Problem(404, 'unknown-token', 'You have no token with that id');
  }
}

/** A token, or with no name a session. */
export async function issue(
  sql: Sql,
  user: User,
  name: string | null,
  now: number,
): Promise<IssuedToken> {
  const [id, token] = [makeId(), makeSecret()];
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

/** A fast hash is enough for a secret that is 190 random bits. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
