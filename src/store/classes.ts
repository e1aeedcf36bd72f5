import type { Sql } from './driver.ts';

export interface ClassRow {
  id: string;
  name: string;
  archived: boolean;
}

/** What a user is to a class. */
export type Standing = 'teacher' | 'student';

export function findClass(sql: Sql, id: string): Promise<ClassRow | undefined> {
  const classes = sql.selectFrom('classes').select(['id', 'name', 'archived']);
  return classes.where('id', '=', id).executeTakeFirst();
}

export async function findStanding(
  sql: Sql,
  classId: string,
  userId: string,
): Promise<Standing | null> {
  const ids = { class_id: classId, user_id: userId };
  const teachers = sql.selectFrom('class_teachers').select('user_id');
  if (await teachers.where((eb) => eb.and(ids)).executeTakeFirst()) return 'teacher';
  const students = sql.selectFrom('students').select('user_id').where('joined', '=', true);
  return (await students.where((eb) => eb.and(ids)).executeTakeFirst()) ? 'student' : null;
}

/** Whether the student has joined a class that the teacher teaches. */
export async function teaches(sql: Sql, teacherId: string, studentId: string): Promise<boolean> {
  const found = await sql
    .selectFrom('students')
    .innerJoin('class_teachers', 'class_teachers.class_id', 'students.class_id')
    .select('students.class_id')
    .where('class_teachers.user_id', '=', teacherId)
    .where('students.user_id', '=', studentId)
    .where('joined', '=', true)
    .limit(1)
    .executeTakeFirst();
  return found !== undefined;
}
