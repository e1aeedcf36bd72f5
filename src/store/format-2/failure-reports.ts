import type { Sql } from '../driver.ts';
import { partOf, required } from '../schema/columns.ts';

export async function addFailureReports(sql: Sql): Promise<void> {
  await sql.schema
    .createTable('failure_reports')
    .addColumn('game_id', 'text', partOf('games'))
    .addColumn('user_id', 'text', partOf('users'))
    .addColumn('reason', 'text', required)
    .addColumn('at', 'bigint', required)
    .addColumn('message', 'text', required)
    .addColumn('output', 'text', required)
    .addPrimaryKeyConstraint('failure_reports_key', ['game_id', 'user_id', 'reason'])
    .execute();
  await sql.schema
    .createIndex('failure_reports_by_user')
    .on('failure_reports')
    .columns(['user_id', 'at'])
    .execute();
}
