import type { Selectable } from 'kysely';
import type { Tagged } from '../engine/rules.ts';
import type { Transaction } from './database.ts';
import type { Sql } from './driver.ts';
import {
  clockColumns,
  fromRow,
  type GameRecord,
  milestoneColumns,
  type NewRecord,
  type Player,
  toBits,
  toRow,
} from './game-record.ts';
import { prepared } from './prepared.ts';
import type { Tables } from './schema/index.ts';

/** Events that were appended together. */
export interface Change {
  at: number;
  events: Tagged[];
}

const gameRows = prepared((sql, id) => sql.selectFrom('games').selectAll().where('id', '=', id));
const revisions = prepared((sql, id) =>
  sql.selectFrom('games').select('revision').where('id', '=', id),
);

export async function findGame(sql: Sql, id: string): Promise<GameRecord | undefined> {
  return (await withSeats(sql, await gameRows(sql, id)))[0];
}

export async function findRevision(sql: Sql, id: string): Promise<number | undefined> {
  return (await revisions(sql, id))[0]?.revision;
}

/** Completes rows of `games`, in their order. */
export async function withSeats(
  sql: Sql,
  rows: readonly Selectable<Tables['games']>[],
): Promise<GameRecord[]> {
  const players = new Map<string, Player>();
  // In slices, because a statement takes only so many parameters.
  for (let start = 0; start < rows.length; start += 250) {
    const ids = rows.slice(start, start + 250).map(({ id }) => id);
    const seats = await sql
      .selectFrom('seats')
      .leftJoin('users', 'users.id', 'seats.player_id')
      .select(['game_id', 'seat', 'player_id', 'alias', 'username', 'bot'])
      .where('game_id', 'in', ids)
      .execute();
    for (const { game_id, seat, player_id, alias, username, bot } of seats) {
      players.set(`${game_id} ${seat}`, { id: player_id, username, bot: bot ?? false, alias });
    }
  }
  return rows.map((row) => fromRow(row, (seat) => players.get(`${row.id} ${seat}`) ?? null));
}

/** The changes after revision `known`, up to the record's own. */
export function readChanges(sql: Sql, record: GameRecord, known: number): Promise<Change[]> {
  return sql
    .selectFrom('changes')
    .select(['at', 'events'])
    .where('game_serial', '=', record.serial)
    .where('revision', '>', known)
    .where('revision', '<=', record.revision)
    .orderBy('revision')
    .execute();
}

export async function insertGame(
  transaction: Transaction,
  game: NewRecord,
  opening: Change,
): Promise<GameRecord> {
  const insert = transaction.sql.insertInto('games').values(toRow(game)).returning('serial');
  const record = { ...game, ...(await insert.executeTakeFirstOrThrow()) };
  await insertChange(transaction, record, opening);
  await insertSeats(transaction.sql, record, []);
  return record;
}

/** Fails with a conflict if `before` is no longer the stored game. */
export async function updateGame(
  transaction: Transaction,
  before: GameRecord,
  after: GameRecord,
  change: Change,
): Promise<void> {
  const { serial, revision, awaiting, turns, seats, result } = after;
  const { clock, deadline } = clockColumns(after);
  await insertChange(transaction, after, change);
  await transaction.run(
    'update games set revision = ?, awaiting = ?, turns = ?, clock = ?, deadline = ? where serial = ?',
    [revision, toBits(awaiting), turns, clock, deadline, serial],
  );
  // Setting an indexed column costs an index write, even if its value stays the same.
  if (!result && seats === before.seats) return;

  const { status, winner, reason, rematch_offers, next_game_id } = milestoneColumns(after);
  await transaction.run(
    'update games set status = ?, winner = ?, reason = ?, rematch_offers = ?, next_game_id = ? where serial = ?',
    [status, winner, reason, rematch_offers, next_game_id, serial],
  );
  await insertSeats(transaction.sql, after, before.seats);
  if (result) await transaction.run('update seats set ended = true where game_id = ?', [after.id]);
}

export async function deleteGame(sql: Sql, id: string): Promise<void> {
  await sql.deleteFrom('games').where('id', '=', id).execute();
}

function insertChange(transaction: Transaction, record: GameRecord, change: Change): unknown {
  return transaction.run(
    'insert into changes (game_serial, revision, at, events) values (?, ?, ?, ?)',
    [record.serial, record.revision, change.at, JSON.stringify(change.events)],
  );
}

async function insertSeats(
  sql: Sql,
  { id, serial: game_serial, kind, seats }: GameRecord,
  stored: GameRecord['seats'],
): Promise<void> {
  if (seats === stored) return;
  const rows = seats.flatMap((player, seat) =>
    player && !stored[seat]
      ? [
          {
            game_id: id,
            seat,
            player_id: player.id,
            alias: player.alias,
            game_serial,
            kind,
            ended: false,
          },
        ]
      : [],
  );
  if (rows.length > 0) await sql.insertInto('seats').values(rows).execute();
}
