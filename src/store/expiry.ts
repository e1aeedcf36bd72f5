import type { Sql } from './driver.ts';
import { deleteOldPosts } from './form-posts.ts';

const DAY = 24 * 60 * 60 * 1000;

export async function deleteExpired(sql: Sql, now: number, playTime: number): Promise<void> {
  await sql.deleteFrom('credentials').where('expires_at', '<=', now).execute();
  await sql.deleteFrom('join_codes').where('expires_at', '<=', now).execute();
  await deleteOldPosts(sql, now);

  const pairing = sql.selectFrom('games').select('id').where('reason', 'is', null);
  await sql
    .deleteFrom('seeks')
    .where('expires_at', '<=', playTime)
    .where((eb) => eb.not(eb.exists(pairing.where('id', '=', eb.ref('seeks.game_id')))))
    .execute();
}

/** The unfinished games of players with no account that nobody has touched for a month. */
export function abandonedGames(sql: Sql, now: number): Promise<{ id: string; revision: number }[]> {
  const recentChange = sql
    .selectFrom('changes')
    .select('revision')
    .where('at', '>', now - 30 * DAY);
  return sql
    .selectFrom('games')
    .select(['id', 'revision'])
    .where('listed', '=', false)
    .where('status', 'in', ['open', 'playing'])
    .where((eb) => eb.not(eb.exists(recentChange.where('game_serial', '=', eb.ref('serial')))))
    .execute();
}
