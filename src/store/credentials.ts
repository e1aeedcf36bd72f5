import type { Insertable } from 'kysely';
import type { Sql } from './driver.ts';
import { prepared } from './prepared.ts';
import type { Tables } from './schema/index.ts';

export async function insertCredential(
  sql: Sql,
  row: Insertable<Tables['credentials']>,
): Promise<void> {
  await sql.insertInto('credentials').values(row).execute();
}

/** Who holds the secret with this hash: one row, or none. */
export const findHolders = prepared((sql, secretHash: string) =>
  sql
    .selectFrom('credentials')
    .innerJoin('users', 'users.id', 'credentials.user_id')
    .select(['users.id', 'username', 'bot', 'role', 'credentials.id as credentialId'])
    .select('expires_at as expiresAt')
    .where('secret_hash', '=', secretHash)
    .where((eb) => eb.not(eb.ref('suspended'))),
);

export function listTokens(
  sql: Sql,
  userId: string,
): Promise<{ id: string; name: string; createdAt: number }[]> {
  return sql
    .selectFrom('credentials')
    .select(['id', 'name', 'created_at as createdAt'])
    .where('user_id', '=', userId)
    .where('name', 'is not', null)
    .orderBy('created_at')
    .$narrowType<{ name: string }>()
    .execute();
}

/** False if the user has no such credential. */
export async function deleteCredential(sql: Sql, userId: string, id: string): Promise<boolean> {
  const query = sql.deleteFrom('credentials').where('user_id', '=', userId).where('id', '=', id);
  return (await query.executeTakeFirst()).numDeletedRows > 0;
}

/** False too while its holder is suspended. */
export async function hasCredential(sql: Sql, id: string): Promise<boolean> {
  return (await credentialsWithId(sql, id)).length > 0;
}

const credentialsWithId = prepared((sql, id: string) =>
  sql
    .selectFrom('credentials')
    .innerJoin('users', 'users.id', 'credentials.user_id')
    .select('credentials.id')
    .where('credentials.id', '=', id)
    .where((eb) => eb.not(eb.ref('suspended'))),
);

/** Gives how many there were. */
export async function deleteCredentials(
  sql: Sql,
  userId: string,
  sort: 'sessions' | 'tokens',
  keptId = '',
): Promise<number> {
  const { numDeletedRows } = await sql
    .deleteFrom('credentials')
    .where('user_id', '=', userId)
    .where('name', sort === 'sessions' ? 'is' : 'is not', null)
    .where('id', '<>', keptId)
    .executeTakeFirst();
  return Number(numDeletedRows);
}

/** Leaves the user the newest `kept` sessions. False if there were no more than that. */
export async function trimSessions(sql: Sql, userId: string, kept: number): Promise<boolean> {
  const sessions = sql
    .selectFrom('credentials')
    .select('id')
    .where('user_id', '=', userId)
    .where('name', 'is', null)
    .orderBy('created_at', 'desc');
  // SQLite takes no offset without a limit.
  const oldest = sessions.limit(Number.MAX_SAFE_INTEGER).offset(kept);
  const query = sql.deleteFrom('credentials').where('id', 'in', oldest);
  return (await query.executeTakeFirst()).numDeletedRows > 0;
}
