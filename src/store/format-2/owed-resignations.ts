import type { Sql } from '../driver.ts';
import { partOf, required } from '../schema/columns.ts';

export async function addOwedResignations(sql: Sql): Promise<void> {
  await sql.schema
    .createTable('owed_resignations')
    .addColumn('game_id', 'text', partOf('games'))
    .addColumn('player_id', 'text', required)
    .addPrimaryKeyConstraint('owed_resignations_key', ['game_id', 'player_id'])
    .execute();
}
