import type { Sql } from '../driver.ts';

export async function addRoles(sql: Sql): Promise<void> {
  await sql.schema
    .alterTable('users')
    .addColumn('role', 'text', (column) => column.notNull().defaultTo('member'))
    .execute();
  await sql.schema
    .alterTable('users')
    .addColumn('suspended', 'boolean', (column) => column.notNull().defaultTo(false))
    .execute();
  await sql.schema.createIndex('users_by_role').on('users').column('role').execute();
}
