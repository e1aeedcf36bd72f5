import type { Sql } from '../driver.ts';

export async function addProgramSeats(sql: Sql): Promise<void> {
  await sql.schema
    .alterTable('games')
    .addColumn('programs', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}
