import type { Sql } from './driver.ts';
import type { Tables } from './schema/index.ts';

export type ProjectRow = Tables['projects'];
/** All but the workspace, which may be large. */
export type ProjectHead = Omit<ProjectRow, 'workspace'> & { owner: string };
export type StoredContent = Pick<ProjectRow, 'name' | 'kind' | 'workspace'>;

const head = [
  'projects.id',
  'user_id',
  'name',
  'kind',
  'revision',
  'writer',
  'edit',
  'saved_at',
  'username as owner',
] as const;

/** The one that was saved last comes first. */
export function projectsOf(sql: Sql, userId: string): Promise<ProjectHead[]> {
  return sql
    .selectFrom('projects')
    .innerJoin('users', 'users.id', 'user_id')
    .select(head)
    .where('user_id', '=', userId)
    .orderBy('saved_at', 'desc')
    .orderBy('projects.id')
    .execute();
}

export function findProject(
  sql: Sql,
  id: string,
): Promise<(ProjectHead & StoredContent) | undefined> {
  return sql
    .selectFrom('projects')
    .innerJoin('users', 'users.id', 'user_id')
    .select([...head, 'workspace'])
    .where('projects.id', '=', id)
    .executeTakeFirst();
}

/** The id of a project of the user's that holds just this. */
export async function findTwin(
  sql: Sql,
  userId: string,
  content: StoredContent,
): Promise<string | undefined> {
  const twin = await sql
    .selectFrom('projects')
    .select('id')
    .where((eb) => eb.and({ user_id: userId, ...content }))
    .executeTakeFirst();
  return twin?.id;
}

export async function insertProject(sql: Sql, row: ProjectRow): Promise<void> {
  await sql.insertInto('projects').values(row).execute();
}

export async function updateProject(
  sql: Sql,
  id: string,
  change: Partial<ProjectRow>,
): Promise<void> {
  await sql.updateTable('projects').set(change).where('id', '=', id).execute();
}

export async function deleteProject(sql: Sql, id: string): Promise<void> {
  await sql.deleteFrom('projects').where('id', '=', id).execute();
}
