import type { Sql } from '../driver.ts';
import { looksOf } from '../name-looks.ts';

/** The indexes are not unique: stored names that pass for each other both stay. */
export async function storeNameLooks(sql: Sql): Promise<void> {
  for (const name of ['look', 'small_look']) {
    await sql.schema
      .alterTable('users')
      .addColumn(name, 'text', (column) => column.notNull().defaultTo(''))
      .execute();
    await sql.schema.createIndex(`users_by_${name}`).on('users').column(name).execute();
  }
  for (const { id, username } of await sql
    .selectFrom('users')
    .select(['id', 'username'])
    .execute()) {
    await sql.updateTable('users').set(looksOf(username)).where('id', '=', id).execute();
  }
}
