import type { Sql } from '../driver.ts';
import { key, partOf, required, unique } from '../schema/columns.ts';

export async function createAccountTables(sql: Sql): Promise<void> {
  const statements = [
    sql.schema
      .createTable('users')
      .addColumn('id', 'text', key)
      .addColumn('username', 'text', required)
      .addColumn('folded', 'text', unique)
      .addColumn('password_hash', 'text')
      .addColumn('bot', 'boolean', required),
    sql.schema
      .createTable('credentials')
      .addColumn('id', 'text', key)
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('secret_hash', 'text', unique)
      .addColumn('name', 'text')
      .addColumn('created_at', 'bigint', required)
      .addColumn('expires_at', 'bigint'),
    sql.schema.createIndex('credentials_by_user').on('credentials').column('user_id'),
    sql.insertInto('users').values(
      ['computer-easy', 'computer-medium', 'computer-hard', 'computer-best'].map((name) => ({
        id: name,
        username: name,
        folded: name,
        bot: true,
      })),
    ),
  ];
  for (const statement of statements) await statement.execute();
}
