import { sql as raw } from 'kysely';
import type { Sql } from '../driver.ts';

const columns = [
  ['seat', 'integer'],
  ['key', 'text'],
  ['action', 'json'],
  ['before', 'integer'],
  ['after', 'integer'],
] as const;

/** Format 1 did not say which change a key went with, so each gets one of its own, with no events. */
export async function moveKeysIntoChanges(sql: Sql): Promise<void> {
  for (const [name, type] of columns) {
    await sql.schema.alterTable('changes').addColumn(name, type).execute();
  }
  await raw`
    insert into changes (game_serial, revision, at, events, seat, key, action, before, after)
    select serial, revision + row_number() over (partition by serial order by at, seat, key),
      at, '[]', seat, key, action, before, after
    from idempotency_keys join games on games.id = game_id`.execute(sql);
  await raw`
    update games
    set revision = revision + (select count(*) from idempotency_keys where game_id = games.id)
    where id in (select game_id from idempotency_keys)`.execute(sql);
  await sql.schema.dropTable('idempotency_keys').execute();
}
