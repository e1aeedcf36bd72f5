import type { Sql } from '../driver.ts';
import { key, required } from '../schema/columns.ts';

export async function addFormPosts(sql: Sql): Promise<void> {
  await sql.schema
    .createTable('form_posts')
    .addColumn('id', 'text', key)
    .addColumn('answer', 'text')
    .addColumn('at', 'bigint', required)
    .execute();
}
