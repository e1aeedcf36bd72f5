import type { Sql } from '../driver.ts';

export async function addAwaitedSince(sql: Sql): Promise<void> {
  await sql.schema.alterTable('games').addColumn('awaited_since', 'json').execute();
}
