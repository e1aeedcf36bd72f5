import type { Sql } from '../driver.ts';

/** A room's times were dates, and are now play time. One that is owed a message stays awake. */
export async function clearRoomTimes(sql: Sql): Promise<void> {
  await sql.updateTable('rooms').set({ courier: null, held_until: 0 }).execute();
  await sql
    .updateTable('rooms')
    .set({ awake_until: 0 })
    .where('awake_until', 'is not', null)
    .execute();
}
