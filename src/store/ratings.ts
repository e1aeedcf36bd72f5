import type { Selectable } from 'kysely';
import type { Sql } from './driver.ts';
import type { Tables } from './schema/index.ts';

export type RatingRow = Selectable<Tables['ratings']>;

export function findRatings(sql: Sql, userId: string): Promise<RatingRow[]> {
  return sql.selectFrom('ratings').selectAll().where('user_id', '=', userId).execute();
}

export async function saveRating(sql: Sql, row: RatingRow, gameId: string): Promise<void> {
  const { user_id, kind, games, rating, played_at: at } = row;
  await sql
    .insertInto('ratings')
    .values(row)
    .onConflict((conflict) => conflict.columns(['user_id', 'kind']).doUpdateSet(row))
    .execute();
  await sql
    .insertInto('rating_points')
    .values({ user_id, kind, games, rating, at, game_id: gameId })
    .execute();
}

/** Newest first. */
export function latestRatingPoints(
  sql: Sql,
  userId: string,
  kind: string,
  limit: number,
): Promise<{ rating: number; at: number; gameId: string }[]> {
  return sql
    .selectFrom('rating_points')
    .select(['rating', 'at', 'game_id as gameId'])
    .where('user_id', '=', userId)
    .where('kind', '=', kind)
    .orderBy('games', 'desc')
    .limit(limit)
    .execute();
}

/** Those that are settled `now` come before the rest. */
export async function highestRatings(
  sql: Sql,
  kind: string,
  now: number,
  limit: number,
): Promise<(RatingRow & { username: string; bot: boolean })[]> {
  const ranked = sql
    .selectFrom('ratings')
    .innerJoin('users', 'users.id', 'ratings.user_id')
    .selectAll('ratings')
    .select(['username', 'bot'])
    .where('kind', '=', kind)
    .orderBy('rating', 'desc');
  const settled = await ranked.where('settled_until', '>', now).limit(limit).execute();
  const provisional = ranked.where('settled_until', '<=', now).limit(limit - settled.length);
  return [...settled, ...(await provisional.execute())];
}
