import type { Seat, Tagged } from '../engine/rules.ts';
import type { Sql } from './driver.ts';

export interface KeyName {
  gameId: string;
  seat: Seat;
  key: string;
}

/** An accepted action, whose answer lies between two of its seat's cursors. */
export interface Receipt {
  action: Tagged;
  before: number;
  after: number;
}

export function findReceipt(sql: Sql, name: KeyName): Promise<Receipt | undefined> {
  return sql
    .selectFrom('idempotency_keys')
    .select(['action', 'before', 'after'])
    .where('game_id', '=', name.gameId)
    .where('seat', '=', name.seat)
    .where('key', '=', name.key)
    .executeTakeFirst();
}

export async function insertReceipt(
  sql: Sql,
  { gameId, seat, key }: KeyName,
  { action, before, after }: Receipt,
  at: number,
): Promise<void> {
  const row = { game_id: gameId, seat, key, action: JSON.stringify(action), before, after, at };
  await sql.insertInto('idempotency_keys').values(row).execute();
}
