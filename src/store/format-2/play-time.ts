import { sql as raw } from 'kysely';
import type { Sql } from '../driver.ts';

/** Play time was the date less the downtime. From here on it is a count of its own. */
export async function countPlayTime(sql: Sql): Promise<void> {
  await raw`update uptime set last_beat = last_beat - downtime`.execute(sql);
  await sql.schema.alterTable('uptime').dropColumn('downtime').execute();
  await sql.schema.alterTable('uptime').renameColumn('last_beat', 'play_time').execute();
  // Their ends were dates. A seek that is still wanted is renewed within a minute.
  await sql.updateTable('seeks').set({ expires_at: 0 }).execute();
}
