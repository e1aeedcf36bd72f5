import type { Sql } from '../driver.ts';
import { key, partOf, required } from '../schema/columns.ts';

export async function createRoomTables(sql: Sql): Promise<void> {
  const statements = [
    sql.schema
      .createTable('rooms')
      .addColumn('project_id', 'text', key)
      .addColumn('game_id', 'text', partOf('games'))
      .addColumn('delivered', 'integer', required)
      .addColumn('revision', 'integer', required)
      .addColumn('courier', 'text')
      .addColumn('held_until', 'bigint', required)
      .addColumn('awake_until', 'bigint'),
    sql.schema.createIndex('rooms_by_game').on('rooms').column('game_id'),
    sql.schema
      .createIndex('rooms_awake')
      .on('rooms')
      .column('awake_until')
      .where('awake_until', 'is not', null),
  ];
  for (const statement of statements) await statement.execute();
}
