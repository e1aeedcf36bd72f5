// The accounts that a class's list created.
import { sql as raw } from 'kysely';
import type { Sql } from './driver.ts';

interface Account {
  id: string;
  username: string;
}

/** Leaves the users with no password, session or token. */
export async function clearCredentials(sql: Sql, ids: string[]): Promise<void> {
  await sql.updateTable('users').set({ password_hash: null }).where('id', 'in', ids).execute();
  await sql.deleteFrom('credentials').where('user_id', 'in', ids).execute();
}

/** Those of the users who have joined another class as well, or have left marks in one. */
export async function inOtherClasses(sql: Sql, classId: string, ids: string[]): Promise<string[]> {
  const marks = sql
    .selectFrom('attempts')
    .innerJoin('assignments', 'assignments.id', 'attempts.assignment_id')
    .select('attempts.id')
    .where('attempts.user_id', '=', raw.ref<string>('students.user_id'))
    .where('assignments.class_id', '=', raw.ref<string>('students.class_id'));
  const rows = await sql
    .selectFrom('students')
    .select('user_id')
    .where('user_id', 'in', ids)
    .where('class_id', '<>', classId)
    .where((eb) => eb.or([eb('joined', '=', true), eb.exists(marks)]))
    .execute();
  return rows.map(({ user_id }) => user_id);
}

/** Those of the users whom someone manages who does not teach this class. */
export async function managedByOthers(sql: Sql, classId: string, ids: string[]): Promise<string[]> {
  const own = sql.selectFrom('class_teachers').select('user_id').where('class_id', '=', classId);
  const rows = await sql
    .selectFrom('students')
    .innerJoin('class_teachers', 'class_teachers.class_id', 'students.class_id')
    .select('students.user_id')
    .where('students.user_id', 'in', ids)
    .where('managed', '=', true)
    .where('class_teachers.user_id', 'not in', own)
    .execute();
  return rows.map(({ user_id }) => user_id);
}

/** Makes the teacher's classes manage those of the users who have joined them. */
export async function handOver(sql: Sql, teacherId: string, ids: string[]): Promise<void> {
  const theirs = sql.selectFrom('class_teachers').select('class_id');
  await sql
    .updateTable('students')
    .set({ managed: true })
    .where('user_id', 'in', ids)
    .where('joined', '=', true)
    .where('class_id', 'in', theirs.where('class_teachers.user_id', '=', teacherId))
    .execute();
}

export async function insertRemovals(sql: Sql, accounts: Account[]): Promise<void> {
  await sql
    .insertInto('removals')
    .values(accounts.map(({ id, username }) => ({ user_id: id, username })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function nextRemovals(sql: Sql, limit: number): Promise<Account[]> {
  return sql.selectFrom('removals').select(['user_id as id', 'username']).limit(limit).execute();
}

export async function deleteRemoval(sql: Sql, id: string): Promise<void> {
  await sql.deleteFrom('removals').where('user_id', '=', id).execute();
}
