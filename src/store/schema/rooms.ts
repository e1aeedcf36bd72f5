import type { Sql } from '../driver.ts';
import { key, partOf, required } from './columns.ts';

export interface RoomTables {
  /** A NetsBlox room, and how far the messages of its game have been delivered. */
  rooms: {
    project_id: string;
    game_id: string;
    /** The number of the last message that the cloud took. */
    delivered: number;
    /** The game's revision when it last had nothing to deliver. */
    revision: number;
    /** One courier at a time has the room, so that its messages go once and in order. */
    courier: string | null;
    /** In play time, as is `awake_until`. */
    held_until: number;
    /** Set before each change to its game, and cleared once it is past and nothing is owed. */
    awake_until: number | null;
  };
}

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
