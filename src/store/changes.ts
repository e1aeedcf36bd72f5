import type { Seat, Tagged } from '../engine/rules.ts';
import type { AppendRow, Sql } from './driver.ts';
import { type Change, clockColumns, type GameRecord, toBits } from './game-record.ts';
import { prepared } from './prepared.ts';

const KEYS_LAST_MS = 24 * 60 * 60 * 1000;

/** An accepted action that had a key. Its answer lies between two of its seat's cursors. */
export interface Receipt {
  seat: Seat;
  key: string;
  action: Tagged;
  before: number;
  after: number;
}

const changesBetween = prepared((sql, serial: number, known: number, last: number) =>
  sql
    .selectFrom('changes')
    .select(['at', 'events', 'seat', 'key'])
    .where('game_serial', '=', serial)
    .where('revision', '>', known)
    .where('revision', '<=', last)
    .orderBy('revision'),
);

/** The changes after revision `known`, up to the record's own. */
export function readChanges(sql: Sql, record: GameRecord, known: number): Promise<Change[]> {
  return changesBetween(sql, record.serial, known, record.revision);
}

/** Of a change that has a key, unless that has expired. */
export function findReceipt(
  sql: Sql,
  { serial }: GameRecord,
  revision: number,
  now: number,
): Promise<Receipt | undefined> {
  return sql
    .selectFrom('changes')
    .select(['seat', 'key', 'action', 'before', 'after'])
    .where('game_serial', '=', serial)
    .where('revision', '=', revision)
    .where('at', '>=', now - KEYS_LAST_MS)
    .$narrowType<Receipt>()
    .executeTakeFirst();
}

/** For the change that leaves its game as `record`. */
export function appendRow(record: GameRecord, change: Change, receipt?: Receipt): AppendRow {
  const { clock, deadline } = clockColumns(record);
  return {
    serial: record.serial,
    revision: record.revision,
    at: change.at,
    events: JSON.stringify(change.events),
    seat: change.seat,
    key: change.key,
    action: receipt ? JSON.stringify(receipt.action) : null,
    before: receipt?.before ?? null,
    after: receipt?.after ?? null,
    awaiting: toBits(record.awaiting),
    absent: toBits(record.absent),
    programs: toBits(record.programs),
    turns: record.turns,
    awaited_since: record.awaitedSince && JSON.stringify(record.awaitedSince),
    clock,
    deadline,
  };
}
