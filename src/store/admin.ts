import { type Insertable, type Selectable, sql as raw } from 'kysely';
import { itemAt } from '../engine/lists.ts';
import type { ManagedUser, UserFilter } from '../protocol/admin.ts';
import type { Sql } from './driver.ts';
import { looksOf } from './name-looks.ts';
import type { Tables } from './schema/index.ts';

const MOST_LOG_ENTRIES = 10_000;
/** Each start of each node prints one. */
const MOST_LINKS = 100;

const managed = ['username', 'bot', 'role', 'suspended'] as const;

/** In the order of their folded names. `search` is folded too. The computer is left out. */
export function searchUsers(
  sql: Sql,
  { search = '', only, after = '' }: UserFilter,
  limit: number,
): Promise<(ManagedUser & { folded: string })[]> {
  const pattern = `%${search.replace(/[%_!]/g, '!$&')}%`;
  const found = sql
    .selectFrom('users')
    .select([...managed, 'folded'])
    .where(raw<boolean>`folded like ${pattern} escape '!'`)
    .where('id', 'not like', 'computer-%')
    .where('folded', '>', after)
    .orderBy('folded')
    .limit(limit);
  if (only === 'suspended') return found.where('suspended', '=', true).execute();
  return (only ? found.where('role', '=', only) : found).execute();
}

export function findManagedUser(sql: Sql, id: string): Promise<ManagedUser | undefined> {
  return sql.selectFrom('users').select(managed).where('id', '=', id).executeTakeFirst();
}

export async function adminIds(sql: Sql): Promise<string[]> {
  const rows = await sql.selectFrom('users').select('id').where('role', '=', 'admin').execute();
  return rows.map(({ id }) => id);
}

export async function setSuspended(sql: Sql, id: string, suspended: boolean): Promise<void> {
  await sql.updateTable('users').set({ suspended }).where('id', '=', id).execute();
}

export async function setUsername(
  sql: Sql,
  id: string,
  username: string,
  folded: string,
): Promise<void> {
  const names = { username, folded, ...looksOf(username) };
  await sql.updateTable('users').set(names).where('id', '=', id).execute();
}

/** Where a SQLite database is. */
export async function sqliteFileOf(sql: Sql): Promise<string> {
  const { rows } = await raw<{ file: string }>`select file from pragma_database_list`.execute(sql);
  return itemAt(rows, 0).file;
}

export async function insertLogEntry(
  sql: Sql,
  row: Insertable<Tables['admin_log']>,
): Promise<void> {
  await sql.insertInto('admin_log').values(row).execute();
  await keepNewest(sql, 'admin_log', MOST_LOG_ENTRIES);
}

/** Newest first. */
export function logEntries(
  sql: Sql,
  limit: number,
  before?: number,
): Promise<Selectable<Tables['admin_log']>[]> {
  const newest = sql.selectFrom('admin_log').selectAll().orderBy('serial', 'desc').limit(limit);
  return (before === undefined ? newest : newest.where('serial', '<', before)).execute();
}

export async function insertAdminLink(sql: Sql, secretHash: string): Promise<void> {
  await sql.insertInto('admin_links').values({ secret_hash: secretHash }).execute();
  await keepNewest(sql, 'admin_links', MOST_LINKS);
}

export async function hasAdminLink(sql: Sql, secretHash: string): Promise<boolean> {
  const query = sql.selectFrom('admin_links').select('serial');
  return (await query.where('secret_hash', '=', secretHash).execute()).length > 0;
}

export async function deleteAdminLinks(sql: Sql): Promise<void> {
  await sql.deleteFrom('admin_links').execute();
}

async function keepNewest(
  sql: Sql,
  table: 'admin_log' | 'admin_links',
  kept: number,
): Promise<void> {
  const firstToGo = sql
    .selectFrom(table)
    .select('serial')
    .orderBy('serial', 'desc')
    .limit(1)
    .offset(kept);
  await sql.deleteFrom(table).where('serial', '<=', firstToGo).execute();
}
