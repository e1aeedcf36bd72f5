import type { CodeSort } from '../protocol/join.ts';
import type { Sql } from './driver.ts';

/** What a code leads to. */
export interface Target {
  sort: CodeSort;
  id: string;
}

export interface StoredCode extends Target {
  code: string;
  key: string;
  expiresAt: number;
}

/** Finds a code that has not expired, by itself or by its target. */
export function findCode(
  sql: Sql,
  by: string | Target,
  now: number,
): Promise<StoredCode | undefined> {
  const match = typeof by === 'string' ? { code: by } : { sort: by.sort, target_id: by.id };
  return sql
    .selectFrom('join_codes')
    .select(['code', 'key', 'sort', 'target_id as id', 'expires_at as expiresAt'])
    .where((eb) => eb.and(match))
    .where('expires_at', '>', now)
    .executeTakeFirst();
}

/** False if the code is in use. */
export async function insertCode(sql: Sql, stored: StoredCode): Promise<boolean> {
  const { code, key, sort, id, expiresAt } = stored;
  const inserted = await sql
    .insertInto('join_codes')
    .values({ code, key, sort, target_id: id, expires_at: expiresAt })
    .onConflict((conflict) => conflict.column('code').doNothing())
    .returning('code')
    .execute();
  return inserted.length > 0;
}

export async function extendCode(sql: Sql, code: string, expiresAt: number): Promise<void> {
  const update = sql.updateTable('join_codes').set({ expires_at: expiresAt });
  await update.where('code', '=', code).execute();
}

export async function deleteCode(sql: Sql, { sort, id }: Target): Promise<void> {
  await sql.deleteFrom('join_codes').where('sort', '=', sort).where('target_id', '=', id).execute();
}

export async function isKnownAt(sql: Sql, code: string, addressHash: string): Promise<boolean> {
  const rows = sql.selectFrom('code_addresses').select('code').where('code', '=', code);
  return (await rows.where('address_hash', '=', addressHash).executeTakeFirst()) !== undefined;
}

/** Does nothing if the code has just been deleted. */
export async function markKnownAt(sql: Sql, code: string, addressHash: string): Promise<void> {
  const row = sql
    .selectFrom('join_codes')
    .select((eb) => ['code', eb.val(addressHash).as('address_hash')])
    .where('code', '=', code);
  await sql
    .insertInto('code_addresses')
    .columns(['code', 'address_hash'])
    .expression(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
