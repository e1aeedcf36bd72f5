import type { Sql } from '../driver.ts';
import { key, partOf, required } from '../schema/columns.ts';

export async function addClasses(sql: Sql): Promise<void> {
  const statements = [
    sql.schema
      .createTable('classes')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', required)
      .addColumn('archived', 'boolean', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('orphaned_at', 'bigint')
      .addColumn('sign_ups', 'integer', (column) => column.notNull().defaultTo(0)),
    sql.schema
      .createTable('class_teachers')
      .addColumn('class_id', 'text', partOf('classes'))
      .addColumn('user_id', 'text', partOf('users'))
      .addPrimaryKeyConstraint('class_teachers_key', ['class_id', 'user_id']),
    sql.schema.createIndex('class_teachers_by_user').on('class_teachers').column('user_id'),
    sql.schema
      .createTable('students')
      .addColumn('class_id', 'text', partOf('classes'))
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('joined', 'boolean', required)
      .addColumn('declined', 'boolean', (column) => column.notNull().defaultTo(false))
      .addColumn('managed', 'boolean', required)
      .addColumn('real_name', 'text')
      .addColumn('list_cells', 'json', required)
      .addPrimaryKeyConstraint('students_key', ['class_id', 'user_id']),
    sql.schema.createIndex('students_by_user').on('students').column('user_id'),
    sql.schema
      .createTable('slips')
      .addColumn('token_id', 'text', (column) => partOf('credentials')(column).primaryKey())
      .addColumn('class_id', 'text', partOf('classes'))
      .addColumn('issuer_id', 'text', partOf('credentials'))
      .addColumn('encrypted', 'text', required)
      .addColumn('created_at', 'bigint', required),
    sql.schema.createIndex('slips_by_issuer').on('slips').column('issuer_id'),
    sql.schema
      .createTable('removals')
      .addColumn('user_id', 'text', key)
      .addColumn('username', 'text', required),
  ];
  for (const statement of statements) await statement.execute();
}
