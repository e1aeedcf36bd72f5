import type { Sql } from '../driver.ts';
import { partOf, unique } from '../schema/columns.ts';

export async function addImportedUsers(sql: Sql): Promise<void> {
  await sql.schema
    .createTable('imported_users')
    .addColumn('user_id', 'text', (column) => partOf('users')(column).primaryKey())
    .addColumn('login', 'text', unique)
    .execute();

  // Until now, only the name of its first token showed that `import-users` had made an account.
  const holders = sql.selectFrom('credentials').select('user_id').where('name', '=', 'Class list');
  await sql
    .insertInto('imported_users')
    .columns(['user_id', 'login'])
    .expression(sql.selectFrom('users').select(['id', 'folded']).where('id', 'in', holders))
    .execute();
}
