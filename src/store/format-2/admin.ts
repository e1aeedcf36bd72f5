import type { Driver, Sql } from '../driver.ts';
import { required } from '../schema/columns.ts';

export async function addAdminTables(sql: Sql, driver: Driver): Promise<void> {
  const statements = [
    sql.schema
      .createTable('admin_log')
      .addColumn('serial', ...driver.serial)
      .addColumn('at', 'bigint', required)
      .addColumn('admin', 'text')
      .addColumn('act', 'text', required)
      .addColumn('subject', 'text', required)
      .addColumn('detail', 'text'),
    sql.schema
      .createTable('admin_links')
      .addColumn('serial', ...driver.serial)
      .addColumn('secret_hash', 'text', required),
    sql.schema
      .alterTable('games')
      .addColumn('score_voided', 'boolean', (column) => column.notNull().defaultTo(false)),
  ];
  for (const statement of statements) await statement.execute();
}
