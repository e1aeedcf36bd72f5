import type { Selectable } from 'kysely';
import type { Transaction } from './database.ts';
import type { Sql } from './driver.ts';
import type { Tables } from './schema/index.ts';

export type RatingRow = Selectable<Tables['ratings']>;

export function findRatings(sql: Sql, userId: string): Promise<RatingRow[]> {
  return sql.selectFrom('ratings').selectAll().where('user_id', '=', userId).execute();
}

/** The users' ratings, which no other transaction can change until this one ends. */
export async function lockRatings(
  transaction: Transaction,
  userIds: string[],
): Promise<RatingRow[]> {
  await transaction.lock(...userIds.map((id) => `ratings of ${id}`));
  return transaction.sql
    .selectFrom('ratings')
    .selectAll()
    .where('user_id', 'in', userIds)
    .execute();
}

/** A rating as a game left it. */
export interface RatingChange {
  row: RatingRow;
  gameId: string;
}

/** Takes them oldest first. */
export async function saveRatings(sql: Sql, changes: RatingChange[]): Promise<void> {
  const latest = new Map(changes.map(({ row }) => [`${row.user_id} ${row.kind}`, row]));
  await sql
    .insertInto('ratings')
    .values([...latest.values()])
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'kind']).doUpdateSet((eb) => ({
        rating: eb.ref('excluded.rating'),
        deviation: eb.ref('excluded.deviation'),
        volatility: eb.ref('excluded.volatility'),
        games: eb.ref('excluded.games'),
        played_at: eb.ref('excluded.played_at'),
        settled_until: eb.ref('excluded.settled_until'),
      })),
    )
    .execute();
  const points = changes.map(({ row: { user_id, kind, games, rating, played_at }, gameId }) => {
    return { user_id, kind, games, rating, at: played_at, game_id: gameId };
  });
  await sql.insertInto('rating_points').values(points).execute();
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
