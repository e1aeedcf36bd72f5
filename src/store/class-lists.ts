import { type Insertable, sql as raw } from 'kysely';
import type { Sql } from './driver.ts';
import type { Looks } from './name-looks.ts';
import type { ListCell } from '../protocol/class.ts';
import type { Tables } from './schema/index.ts';
import type { User } from './users.ts';

/** The forms in which a username is compared with others. */
export interface NameForms extends Looks {
  folded: string;
}

export type Namesake = Pick<User, 'id' | 'username' | 'role'> & NameForms;

/** A student as a list described them. */
export interface Listed {
  id: string;
  username: string;
  realName: string | null;
  listCells: ListCell[];
}

/** The users who have one of these names, or one that passes for it. */
export async function findNamesakes(sql: Sql, names: NameForms[]): Promise<Namesake[]> {
  if (names.length === 0) return [];
  const forms = ['folded', 'look', 'small_look'] as const;
  const all = (form: keyof NameForms): string[] => names.map((name) => name[form]);
  return sql
    .selectFrom('users')
    .select(['id', 'username', 'role', ...forms])
    .where((eb) => eb.or(forms.map((form) => eb(form, 'in', all(form)))))
    .execute();
}

/** The accounts that the lists of this teacher's classes made. */
export function findAccountsMadeFor(sql: Sql, teacherId: string): Promise<Listed[]> {
  return sql
    .selectFrom('class_teachers')
    .innerJoin('students', 'students.class_id', 'class_teachers.class_id')
    .innerJoin('users', 'users.id', 'students.user_id')
    .select(['id', 'username', 'real_name as realName', 'list_cells as listCells'])
    .where('class_teachers.user_id', '=', teacherId)
    .where('managed', '=', true)
    .where('role', '=', 'member')
    .orderBy('id')
    .execute();
}

/** They have no password until they get a slip. */
export async function insertMembers(
  sql: Sql,
  members: ({ id: string; username: string } & NameForms)[],
): Promise<void> {
  if (members.length === 0) return;
  const rows = members.map((member) => ({ ...member, bot: false }));
  await sql.insertInto('users').values(rows).execute();
}

/** Of one who is in the class already, the name and the cells change, and one who has joined may become managed. */
export async function saveStudents(
  sql: Sql,
  rows: Insertable<Tables['students']>[],
): Promise<void> {
  if (rows.length === 0) return;
  await sql
    .insertInto('students')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['class_id', 'user_id']).doUpdateSet((eb) => ({
        real_name: eb.ref('excluded.real_name'),
        list_cells: eb.ref('excluded.list_cells'),
        managed: raw<boolean>`students.managed or (students.joined and excluded.managed)`,
      })),
    )
    .execute();
}

/** The usernames, by login, of the accounts that `import-users` has made. */
export async function findImported(sql: Sql): Promise<Map<string, string>> {
  const rows = await sql
    .selectFrom('imported_users')
    .innerJoin('users', 'users.id', 'imported_users.user_id')
    .select(['login', 'username'])
    .execute();
  return new Map(rows.map(({ login, username }) => [login, username]));
}

export async function insertImported(sql: Sql, user_id: string, login: string): Promise<void> {
  await sql.insertInto('imported_users').values({ user_id, login }).execute();
}
