import type { Insertable } from 'kysely';
import type { Score } from '../protocol/account.ts';
import type { Transaction } from './database.ts';
import type { Sql } from './driver.ts';
import { insertion } from './prepared.ts';
import type { Tables } from './schema/index.ts';

export async function insertScore(
  transaction: Transaction,
  row: Insertable<Tables['scores']>,
): Promise<void> {
  await transaction.run([insertion('scores', row)]);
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
