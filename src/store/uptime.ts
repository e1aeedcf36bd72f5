import type { Sql } from './driver.ts';

export async function findPlayTime(sql: Sql): Promise<number> {
  return (await sql.selectFrom('uptime').select('play_time').executeTakeFirst())?.play_time ?? 0;
}

/** It never goes back. */
export async function savePlayTime(sql: Sql, playTime: number): Promise<void> {
  await sql
    .insertInto('uptime')
    .values({ id: 'servers', play_time: playTime })
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet({ play_time: playTime })
        .where('uptime.play_time', '<', playTime),
    )
    .execute();
}
