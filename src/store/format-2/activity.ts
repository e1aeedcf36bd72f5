import { sql as raw } from 'kysely';
import type { Sql } from '../driver.ts';
import { key, partOf, required } from '../schema/columns.ts';

export async function addActivity(sql: Sql): Promise<void> {
  const statements = [
    sql.schema.alterTable('users').addColumn('seen_at', 'bigint'),
    sql.schema
      .createTable('nodes')
      .addColumn('id', 'text', key)
      .addColumn('expires_at', 'bigint', required)
      .addColumn('renewed_at', 'bigint', required),
    sql.schema
      .createTable('programs')
      .addColumn('node_id', 'text', partOf('nodes'))
      .addColumn('user_id', 'text', required)
      .addColumn('kinds', 'json', required)
      .addPrimaryKeyConstraint('programs_key', ['user_id', 'node_id']),
  ];
  for (const statement of statements) await statement.execute();

  // Format 1 kept no such time. A session shows a visit, and so does a game of one who has a record.
  await raw`
    update users set seen_at = visits.latest
    from (
      select user_id, max(created_at) as latest from (
        select user_id, created_at from credentials where name is null
        union all
        select player_id, created_at from seats join games on games.id = seats.game_id
        where player_id in (select user_id from records)
      ) as signs group by user_id
    ) as visits
    where visits.user_id = users.id`.execute(sql);
}
