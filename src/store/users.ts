import type { Role } from '../protocol/account.ts';
import type { Sql } from './driver.ts';
import { looksOf } from './name-looks.ts';
import { prepared } from './prepared.ts';

export interface User {
  id: string;
  username: string;
  bot: boolean;
  role: Role;
}

export interface StoredUser extends User {
  passwordHash: string | null;
}

const usersNamed = prepared((sql, folded: string) =>
  sql
    .selectFrom('users')
    .select(['id', 'username', 'bot', 'role', 'password_hash as passwordHash'])
    .where('folded', '=', folded),
);

export async function findUser(sql: Sql, folded: string): Promise<StoredUser | undefined> {
  return (await usersNamed(sql, folded))[0];
}

/** A stored name that this one passes for. */
export async function findLookalike(sql: Sql, username: string): Promise<string | undefined> {
  const found = await sql
    .selectFrom('users')
    .select('username')
    .where((eb) => eb.or(looksOf(username)))
    .limit(1)
    .executeTakeFirst();
  return found?.username;
}

export async function insertUser(sql: Sql, user: StoredUser, folded: string): Promise<void> {
  const { id, username, bot, role, passwordHash } = user;
  await sql
    .insertInto('users')
    .values({ id, username, folded, ...looksOf(username), bot, role, password_hash: passwordHash })
    .execute();
}

export async function setPasswordHash(sql: Sql, id: string, hash: string): Promise<void> {
  await sql.updateTable('users').set({ password_hash: hash }).where('id', '=', id).execute();
}

export async function setBot(sql: Sql, id: string, bot: boolean): Promise<void> {
  await sql.updateTable('users').set({ bot }).where('id', '=', id).execute();
}

export async function setRole(sql: Sql, id: string, role: Role): Promise<void> {
  await sql.updateTable('users').set({ role }).where('id', '=', id).execute();
  if (role === 'member') return;
  // For good, or a teacher could take over a colleague's account, or an admin's, with a new slip.
  await sql.updateTable('students').set({ managed: false }).where('user_id', '=', id).execute();
}

export async function isSuspended(sql: Sql, id: string): Promise<boolean> {
  const row = await sql
    .selectFrom('users')
    .select('suspended')
    .where('id', '=', id)
    .executeTakeFirst();
  return row?.suspended ?? false;
}

export async function deleteUser(sql: Sql, id: string): Promise<void> {
  await sql.deleteFrom('users').where('id', '=', id).execute();
}
