import type { Sql } from '../driver.ts';

export async function renameShortcuts(sql: Sql): Promise<void> {
  await sql.schema.alterTable('shortcuts').renameTo('later_games').execute();
}
