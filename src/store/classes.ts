import { type Expression, type SelectQueryBuilder, sql as raw } from 'kysely';
import type { Sql } from './driver.ts';
import { prepared } from './prepared.ts';
import type { Tables } from './schema/index.ts';

export interface ClassRow {
  id: string;
  name: string;
  archived: boolean;
}

/** What a user is to a class. */
export type Standing = 'teacher' | 'student';

/** Every class's teachers. One who has lost the role keeps the row, and nothing that it gives. */
function teachers(sql: Sql): SelectQueryBuilder<Tables, 'class_teachers' | 'users', object> {
  return sql
    .selectFrom('class_teachers')
    .innerJoin('users', 'users.id', 'class_teachers.user_id')
    .where(raw<boolean>`users.role in ('teacher', 'admin')`);
}

export async function insertClass(sql: Sql, row: ClassRow, now: number): Promise<void> {
  await sql
    .insertInto('classes')
    .values({ ...row, created_at: now })
    .execute();
}

export function findClass(sql: Sql, id: string): Promise<ClassRow | undefined> {
  const classes = sql.selectFrom('classes').select(['id', 'name', 'archived']);
  return classes.where('id', '=', id).executeTakeFirst();
}

export async function saveClass(sql: Sql, { id, name, archived }: ClassRow): Promise<void> {
  await sql.updateTable('classes').set({ name, archived }).where('id', '=', id).execute();
}

export async function deleteClass(sql: Sql, id: string): Promise<void> {
  await sql.deleteFrom('classes').where('id', '=', id).execute();
}

/** Counts one more account made by the class's code, unless it has made `most`. */
export async function countSignUp(sql: Sql, id: string, most: number): Promise<boolean> {
  const { numUpdatedRows } = await sql
    .updateTable('classes')
    .set((eb) => ({ sign_ups: eb('sign_ups', '+', 1) }))
    .where('id', '=', id)
    .where('sign_ups', '<', most)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function resetSignUps(sql: Sql, id: string): Promise<void> {
  await sql.updateTable('classes').set({ sign_ups: 0 }).where('id', '=', id).execute();
}

export async function findStanding(
  sql: Sql,
  classId: string,
  userId: string,
): Promise<Standing | null> {
  const ids = { class_id: classId, user_id: userId };
  const teacher = teachers(sql).select('user_id');
  if (await teacher.where((eb) => eb.and(ids)).executeTakeFirst()) return 'teacher';
  const students = sql.selectFrom('students').select('user_id').where('joined', '=', true);
  return (await students.where((eb) => eb.and(ids)).executeTakeFirst()) ? 'student' : null;
}

/** A query for the ids of those who have joined a class that the teacher teaches. */
export function studentsOf(sql: Sql, teacherId: string): Expression<string> {
  return teachers(sql)
    .innerJoin('students', 'students.class_id', 'class_teachers.class_id')
    .select('students.user_id')
    .where('class_teachers.user_id', '=', teacherId)
    .where('joined', '=', true)
    .$asScalar();
}

/** Those of the users who are the teacher's students. */
export async function studentsAmong(sql: Sql, teacherId: string, ids: string[]): Promise<string[]> {
  const students = sql
    .selectFrom('users')
    .select('id')
    .where('id', 'in', studentsOf(sql, teacherId));
  const rows = ids.length > 0 ? await students.where('id', 'in', ids).execute() : [];
  return rows.map(({ id }) => id);
}

export async function teaches(sql: Sql, teacherId: string, studentId: string): Promise<boolean> {
  return (await studentsAmong(sql, teacherId, [studentId])).length > 0;
}

/** The classes that the user teaches, has joined or is invited to: current ones first, newest first. */
export async function classIdsOf(sql: Sql, userId: string): Promise<string[]> {
  const taught = teachers(sql).select('class_id').where('user_id', '=', userId);
  const rows = await sql
    .selectFrom('classes')
    .select('id')
    .where('id', 'in', taught.union(attendedBy(sql, userId)))
    .orderBy('archived')
    .orderBy('created_at', 'desc')
    .execute();
  return rows.map(({ id }) => id);
}

function attendedBy(
  sql: Sql,
  userId: string,
): SelectQueryBuilder<Tables, 'students', { class_id: string }> {
  const students = sql.selectFrom('students').select('class_id');
  return students.where('user_id', '=', userId).where(raw<boolean>`not declined`);
}

const enrolments = prepared(attendedBy);

/** Whether the user has joined a class, or is invited to one. */
export async function isInAClass(sql: Sql, userId: string): Promise<boolean> {
  return (await enrolments(sql, userId)).length > 0;
}

/** Whether some teacher manages the user's account. */
export async function isManaged(sql: Sql, userId: string): Promise<boolean> {
  const managing = attendedBy(sql, userId).where('managed', '=', true);
  const theirs = teachers(sql).select('class_id').where('class_id', 'in', managing);
  return (await theirs.executeTakeFirst()) !== undefined;
}

export function listTeachers(
  sql: Sql,
  classId: string,
): Promise<{ id: string; username: string }[]> {
  const theirs = teachers(sql).select(['id', 'username']).where('class_id', '=', classId);
  return theirs.orderBy('folded').execute();
}

export async function countTaught(sql: Sql, userId: string): Promise<number> {
  const theirs = sql.selectFrom('class_teachers').select('class_id').where('user_id', '=', userId);
  return (await theirs.execute()).length;
}

export async function insertTeacher(sql: Sql, class_id: string, user_id: string): Promise<void> {
  await sql.insertInto('class_teachers').values({ class_id, user_id }).execute();
}

export async function deleteTeacher(sql: Sql, class_id: string, user_id: string): Promise<void> {
  await sql
    .deleteFrom('class_teachers')
    .where((eb) => eb.and({ class_id, user_id }))
    .execute();
}

/** Notes which classes have no teacher, and gives those that have had none since before `since`. */
export async function markOrphans(sql: Sql, now: number, since: number): Promise<string[]> {
  const taught = teachers(sql).select('class_id');
  await sql
    .updateTable('classes')
    .set({ orphaned_at: null })
    .where('orphaned_at', 'is not', null)
    .where('id', 'in', taught)
    .execute();
  await sql
    .updateTable('classes')
    .set({ orphaned_at: now })
    .where('orphaned_at', 'is', null)
    .where('id', 'not in', taught)
    .execute();
  const old = sql.selectFrom('classes').select('id').where('orphaned_at', '<', since);
  return (await old.execute()).map(({ id }) => id);
}
