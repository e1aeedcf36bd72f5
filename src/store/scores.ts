import type { Insertable } from 'kysely';
import type { Score } from '../protocol/account.ts';
import type { Sql } from './driver.ts';
import type { Tables } from './schema/index.ts';

export type ScoreRow = Insertable<Tables['scores']>;

export async function insertScores(sql: Sql, rows: ScoreRow[]): Promise<void> {
  if (rows.length > 0) await sql.insertInto('scores').values(rows).execute();
}

/** One user's ten best, or without a user the community's. */
export function topTen(sql: Sql, kind: string, userId?: string): Promise<Required<Score>[]> {
  return sql
    .selectFrom('scores')
    .innerJoin('users', 'users.id', 'scores.user_id')
    .select(['turns', 'username', 'game_id as gameId'])
    .where((eb) => (userId ? eb('user_id', '=', userId) : eb('community', '=', true)))
    .where('kind', '=', kind)
    .orderBy('turns')
    .orderBy('at')
    .limit(10)
    .execute();
}
