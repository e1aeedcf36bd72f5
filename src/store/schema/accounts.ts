import type { Generated } from 'kysely';
import type { Sql } from '../driver.ts';
import { key, partOf, required, unique } from './columns.ts';

export interface AccountTables {
  users: {
    id: string;
    username: string;
    /** The form in which usernames are compared. */
    folded: string;
    /** The forms in which names that pass for each other are equal. */
    look: Generated<string>;
    small_look: Generated<string>;
    /** `null` for the computer, which never logs in. */
    password_hash: string | null;
    bot: boolean;
  };
  /** A token has a name and lasts until revoked; a browser's session has none and expires. */
  credentials: {
    id: string;
    user_id: string;
    secret_hash: string;
    name: string | null;
    created_at: number;
    expires_at: number | null;
  };
}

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
