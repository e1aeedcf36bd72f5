import type { Sql } from './driver.ts';
import { prepared } from './prepared.ts';

export interface User {
  id: string;
  username: string;
  bot: boolean;
}

export interface StoredUser extends User {
  passwordHash: string | null;
}

const usersNamed = prepared((sql, folded: string) =>
  sql
    .selectFrom('users')
    .select(['id', 'username', 'bot', 'password_hash as passwordHash'])
    .where('folded', '=', folded),
);

export async function findUser(sql: Sql, folded: string): Promise<StoredUser | undefined> {
  return (await usersNamed(sql, folded))[0];
}

/** False if the name is taken. */
export async function insertUser(sql: Sql, user: StoredUser, folded: string): Promise<boolean> {
  const { id, username, bot, passwordHash } = user;
  const { numInsertedOrUpdatedRows } = await sql
    .insertInto('users')
    .values({ id, username, folded, bot, password_hash: passwordHash })
    .onConflict((conflict) => conflict.column('folded').doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

export async function setPasswordHash(sql: Sql, id: string, hash: string): Promise<void> {
  await sql.updateTable('users').set({ password_hash: hash }).where('id', '=', id).execute();
}

export async function setBot(sql: Sql, id: string, bot: boolean): Promise<void> {
  await sql.updateTable('users').set({ bot }).where('id', '=', id).execute();
}

export async function deleteUser(sql: Sql, id: string): Promise<void> {
  await sql.deleteFrom('users').where('id', '=', id).execute();
}
