import { sql as raw } from 'kysely';
import type { Sql } from '../driver.ts';

/** Ratings age from their last game. The figures are those of ranking/glicko.ts in format 2. */
export async function dateRatings(sql: Sql): Promise<void> {
  for (const name of ['played_at', 'settled_until']) {
    await sql.schema
      .alterTable('ratings')
      .addColumn(name, 'bigint', (column) => column.notNull().defaultTo(0))
      .execute();
  }
  await raw`update ratings set played_at = coalesce((
    select at from rating_points as point
    where point.user_id = ratings.user_id and point.kind = ratings.kind
    order by point.games desc limit 1
  ), 0)`.execute(sql);
  await raw`update ratings set settled_until = played_at + 604800000 * (1 + cast(floor(
    (110 * 110 - deviation * deviation) / (173.7178 * volatility * 173.7178 * volatility)
  ) as bigint)) where deviation <= 110`.execute(sql);

  await sql.schema.dropIndex('ratings_by_rank').execute();
  await sql.schema
    .createIndex('ratings_by_rank')
    .on('ratings')
    .columns(['kind', 'rating', 'settled_until'])
    .execute();
}
