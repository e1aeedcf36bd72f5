import type { Sql } from './driver.ts';

export interface Beat {
  at: number;
  /** All the time before `at` during which no server was up. */
  downtime: number;
}

export function findLastBeat(sql: Sql): Promise<Beat | undefined> {
  return sql.selectFrom('uptime').select(['last_beat as at', 'downtime']).executeTakeFirst();
}

export async function saveBeat(sql: Sql, { at, downtime }: Beat): Promise<void> {
  await sql
    .insertInto('uptime')
    .values({ id: 'servers', last_beat: at, downtime })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ last_beat: at, downtime }))
    .execute();
}
