import { type Problem, refused } from '../protocol/problem.ts';
import type { Transaction } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import { makeId } from '../store/ids.ts';
import { findLookalike, findUser, insertUser, type StoredUser, type User } from '../store/users.ts';
import { foldUsername } from './usernames.ts';

export function newMember(username: string): User {
  return { id: makeId(), username, bot: false, role: 'member' };
}

/** Why a new user cannot have this name, if a stored user has it or one that it passes for. */
export async function findClash(sql: Sql, username: string): Promise<Problem | null> {
  if (await findUser(sql, foldUsername(username))) {
    return refused('username-taken', `The username "${username}" is taken`);
  }
  const other = await findLookalike(sql, username);
  if (other === undefined) return null;
  return refused(
    'username-taken',
    `The username "${username}" looks like "${other}", which is taken`,
  );
}

export async function addUser(transaction: Transaction, user: StoredUser): Promise<void> {
  await transaction.lock('usernames');
  const clash = await findClash(transaction.sql, user.username);
  if (clash) throw clash;
  await insertUser(transaction.sql, user, foldUsername(user.username));
}
