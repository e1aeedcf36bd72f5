import { foldUsername } from '../accounts/usernames.ts';
import { Problem, refused } from '../protocol/problem.ts';
import { type ClassRow, findClass, findStanding, type Standing } from '../store/classes.ts';
import type { Transaction } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import { isId } from '../store/ids.ts';
import { findStudent, type StudentRow } from '../store/students.ts';
import { findUser, type User } from '../store/users.ts';

/** A class of the user's own. To anyone else, an admin too, it is as if there were none. */
export async function classOf(
  sql: Sql,
  user: User,
  id: string,
): Promise<ClassRow & { standing: Standing }> {
  const standing = isId(id) ? await findStanding(sql, id, user.id) : null;
  const found = standing && (await findClass(sql, id));
  if (!found) throw unknownClass();
  return { ...found, standing };
}

export function unknownClass(): Problem {
  return new Problem(404, 'unknown-class', 'You are in no such class');
}

export async function classTaughtBy(sql: Sql, user: User, id: string): Promise<ClassRow> {
  const { standing, ...found } = await classOf(sql, user, id);
  if (standing === 'teacher') return found;
  throw new Problem(403, 'not-teacher', 'Only a teacher of this class may do that');
}

export function checkNotArchived({ archived }: ClassRow): void {
  if (archived) throw refused('class-archived', 'This class is archived');
}

/** Makes the changes to one class take turns, on every node. */
export async function lockClass(transaction: Transaction, id: string): Promise<void> {
  if (!isId(id)) throw unknownClass();
  await transaction.lock(`class ${id}`);
}

/** Begins a teacher's change to a class that is not archived. */
export async function lockTaughtClass(
  transaction: Transaction,
  user: User,
  id: string,
): Promise<ClassRow> {
  await lockClass(transaction, id);
  const found = await classTaughtBy(transaction.sql, user, id);
  checkNotArchived(found);
  return found;
}

export async function studentNamed(sql: Sql, id: string, username: string): Promise<StudentRow> {
  // PostgreSQL refuses text that holds a NUL, and no username does.
  const user = !username.includes('\0') && (await findUser(sql, foldUsername(username)));
  const student = user && (await findStudent(sql, id, user.id));
  if (student) return student;
  throw new Problem(404, 'unknown-student', `"${username.trim()}" is not in this class`);
}

export function checkManaged({ username, managed }: StudentRow): void {
  if (managed) return;
  const detail = `This class does not manage the account ${username}. You manage only the students’ accounts that your lists created.`;
  throw new Problem(403, 'not-managed', detail);
}
