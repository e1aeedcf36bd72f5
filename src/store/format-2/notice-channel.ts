import type { Sql } from '../driver.ts';
import { key, required } from '../schema/columns.ts';

export async function addNoticeChannel(sql: Sql): Promise<void> {
  await sql.schema
    .createTable('notice_channel')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .execute();
}
