import type { Insertable, Updateable } from 'kysely';
import type { Student } from '../protocol/class.ts';
import type { Sql } from './driver.ts';
import type { Tables } from './schema/index.ts';
import type { User } from './users.ts';

export type StudentRow = User & Student;

const byName = new Intl.Collator('en', { numeric: true });

/** Everyone whom the class names, joined or not, by real name. */
export async function listStudents(sql: Sql, classId: string): Promise<StudentRow[]> {
  const nameOf = ({ realName, username }: StudentRow): string => realName ?? username;
  const students = await findStudents(sql, classId);
  return students.sort((a, b) => byName.compare(nameOf(a), nameOf(b)));
}

export async function findStudent(
  sql: Sql,
  classId: string,
  userId: string,
): Promise<StudentRow | undefined> {
  return (await findStudents(sql, classId, [userId]))[0];
}

export async function findStudents(
  sql: Sql,
  classId: string,
  among?: string[],
): Promise<StudentRow[]> {
  const all = sql
    .selectFrom('students')
    .innerJoin('users', 'users.id', 'students.user_id')
    .select(['id', 'username', 'bot', 'role', 'joined', 'declined', 'managed', 'password_hash'])
    .select(['real_name as realName', 'list_cells as listCells'])
    .where('class_id', '=', classId);
  const rows = await (among ? all.where('user_id', 'in', among) : all).execute();
  return rows.map(({ password_hash, ...row }) => ({
    ...row,
    needsSlip: row.managed && password_hash === null,
  }));
}

export async function countStudents(
  sql: Sql,
  classId: string,
): Promise<{ named: number; joined: number }> {
  const { named, joined } = await sql
    .selectFrom('students')
    .select(({ fn }) => [
      fn.countAll().as('named'),
      fn.countAll().filterWhere('joined', '=', true).as('joined'),
    ])
    .where('class_id', '=', classId)
    .executeTakeFirstOrThrow();
  return { named: Number(named), joined: Number(joined) };
}

export async function insertStudent(sql: Sql, row: Insertable<Tables['students']>): Promise<void> {
  await sql.insertInto('students').values(row).execute();
}

export async function updateStudent(
  sql: Sql,
  class_id: string,
  user_id: string,
  change: Updateable<Tables['students']>,
): Promise<void> {
  await sql
    .updateTable('students')
    .set(change)
    .where((eb) => eb.and({ class_id, user_id }))
    .execute();
}

export async function deleteStudent(sql: Sql, class_id: string, user_id: string): Promise<void> {
  await sql
    .deleteFrom('students')
    .where((eb) => eb.and({ class_id, user_id }))
    .execute();
}
