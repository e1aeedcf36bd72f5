import type { Insertable } from 'kysely';
import type { Sql } from './driver.ts';
import type { Tables } from './schema/index.ts';

export async function insertSlip(sql: Sql, row: Insertable<Tables['slips']>): Promise<void> {
  await sql.insertInto('slips').values(row).execute();
}

/** The class's slips that one session or token made, with each account's password as it is now. */
export function findSlips(
  sql: Sql,
  classId: string,
  issuerId: string,
): Promise<{ userId: string; passwordHash: string | null; encrypted: string }[]> {
  return sql
    .selectFrom('slips')
    .innerJoin('credentials', 'credentials.id', 'token_id')
    .innerJoin('users', 'users.id', 'credentials.user_id')
    .select(['users.id as userId', 'password_hash as passwordHash', 'encrypted'])
    .where('class_id', '=', classId)
    .where('issuer_id', '=', issuerId)
    .execute();
}

export async function deleteSlips(sql: Sql, classId: string, issuerId: string): Promise<void> {
  const ids = { class_id: classId, issuer_id: issuerId };
  await sql
    .deleteFrom('slips')
    .where((eb) => eb.and(ids))
    .execute();
}

export async function deleteOldSlips(sql: Sql, before: number): Promise<void> {
  await sql.deleteFrom('slips').where('created_at', '<', before).execute();
}
