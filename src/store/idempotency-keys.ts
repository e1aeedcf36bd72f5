import type { Seat, Tagged } from '../engine/rules.ts';
import type { Transaction } from './database.ts';
import type { Sql } from './driver.ts';
import { insertion, prepared } from './prepared.ts';

interface KeyName {
  gameId: string;
  seat: Seat;
  key: string;
}

/** An accepted action, whose answer lies between two of its seat's cursors. */
interface Receipt {
  action: Tagged;
  before: number;
  after: number;
}

const receipts = prepared((sql, gameId: string, seat: Seat, key: string) =>
  sql
    .selectFrom('idempotency_keys')
    .select(['action', 'before', 'after'])
    .where('game_id', '=', gameId)
    .where('seat', '=', seat)
    .where('key', '=', key),
);

export async function findReceipt(sql: Sql, name: KeyName): Promise<Receipt | undefined> {
  return (await receipts(sql, name.gameId, name.seat, name.key))[0];
}

export async function insertReceipt(
  transaction: Transaction,
  { gameId, seat, key }: KeyName,
  { action, before, after }: Receipt,
  at: number,
): Promise<void> {
  const row = { game_id: gameId, seat, key, action: JSON.stringify(action), before, after, at };
  await transaction.run([insertion('idempotency_keys', row)]);
}
