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
    .select(['users.id', 'username', 'bot', 'credentials.id as credentialId'])
    .select('expires_at as expiresAt')
    .where('secret_hash', '=', secretHash),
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

export async function deleteSessions(sql: Sql, userId: string, keptId = ''): Promise<void> {
  await sql
    .deleteFrom('credentials')
    .where('user_id', '=', userId)
    .where('name', 'is', null)
    .where('id', '<>', keptId)
    .execute();
}
