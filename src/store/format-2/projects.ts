import type { Sql } from '../driver.ts';
import { key, partOf, required } from '../schema/columns.ts';

export async function addProjects(sql: Sql): Promise<void> {
  await sql.schema
    .createTable('projects')
    .addColumn('id', 'text', key)
    .addColumn('user_id', 'text', partOf('users'))
    .addColumn('name', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('writer', 'text')
    .addColumn('edit', 'integer', required)
    .addColumn('saved_at', 'bigint', required)
    .addColumn('workspace', 'text', required)
    .execute();
  await sql.schema.createIndex('projects_by_user').on('projects').column('user_id').execute();
}
