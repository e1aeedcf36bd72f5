import type { Selectable } from 'kysely';
import type { Outcome } from '../engine/rules.ts';
import type { Transaction } from './database.ts';
import type { Sql } from './driver.ts';
import type { Tables } from './schema/index.ts';

export function findRecords(sql: Sql, userId: string): Promise<Selectable<Tables['records']>[]> {
  return sql.selectFrom('records').selectAll().where('user_id', '=', userId).execute();
}

export async function addToRecord(
  transaction: Transaction,
  userId: string,
  kind: string,
  outcome: Outcome,
): Promise<void> {
  const text = `insert into records (user_id, kind, outcome, games) values ($1, $2, $3, 1)
    on conflict (user_id, kind, outcome) do update set games = records.games + 1`;
  await transaction.run([[text, [userId, kind, outcome]]]);
}
