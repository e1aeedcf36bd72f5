import type { Compilable, Selectable } from 'kysely';
import type { Seat } from '../engine/rules.ts';
import type { Transaction } from './database.ts';
import type { Sql } from './driver.ts';
import {
  type Change,
  fromRow,
  type GameRecord,
  milestoneColumns,
  type NewRecord,
  type Player,
  toRow,
} from './game-record.ts';
import { prepared } from './prepared.ts';
import type { Tables } from './schema/index.ts';

const gameRows = prepared((sql, id: string) =>
  sql.selectFrom('games').selectAll().where('id', '=', id),
);
const revisions = prepared((sql, id: string) =>
  sql.selectFrom('games').select('revision').where('id', '=', id),
);
const seatsOfGame = prepared((sql, id: string) => seatsOfGames(sql, [id]));

interface SeatRow {
  game_id: string;
  seat: Seat;
  player_id: string;
  alias: string | null;
  username: string | null;
  bot: boolean | null;
}

function seatsOfGames(sql: Sql, ids: string[]): Compilable<SeatRow> {
  return sql
    .selectFrom('seats')
    .leftJoin('users', 'users.id', 'seats.player_id')
    .select(['game_id', 'seat', 'player_id', 'alias', 'username', 'bot'])
    .where('game_id', 'in', ids);
}

export async function findGame(sql: Sql, id: string): Promise<GameRecord | undefined> {
  const rows = await gameRows(sql, id);
  return rows.length === 0 ? undefined : recordsOf(rows, await seatsOfGame(sql, id))[0];
}

export async function findRevision(sql: Sql, id: string): Promise<number | undefined> {
  return (await revisions(sql, id))[0]?.revision;
}

/** Completes rows of `games`, in their order. */
export async function withSeats(
  sql: Sql,
  rows: readonly Selectable<Tables['games']>[],
): Promise<GameRecord[]> {
  const records: GameRecord[] = [];
  // In slices, because a statement takes only so many parameters.
  for (let start = 0; start < rows.length; start += 250) {
    const slice = rows.slice(start, start + 250);
    const ids = slice.map(({ id }) => id);
    const { rows: seats } = await sql.executeQuery(seatsOfGames(sql, ids));
    records.push(...recordsOf(slice, seats));
  }
  return records;
}

function recordsOf(rows: readonly Selectable<Tables['games']>[], seats: SeatRow[]): GameRecord[] {
  const players = new Map<string, Player>();
  for (const { game_id, seat, player_id, alias, username, bot } of seats) {
    players.set(`${game_id} ${seat}`, { id: player_id, username, bot: bot ?? false, alias });
  }
  return rows.map((row) => fromRow(row, (seat) => players.get(`${row.id} ${seat}`) ?? null));
}

export async function insertGame(
  { sql }: Transaction,
  game: NewRecord,
  { at, events }: Pick<Change, 'at' | 'events'>,
): Promise<GameRecord> {
  const inserting = sql.insertInto('games').values(toRow(game)).returning('serial');
  const { serial } = await inserting.executeTakeFirstOrThrow();
  const opening = { game_serial: serial, revision: 0, at, events: JSON.stringify(events) };
  await sql.insertInto('changes').values(opening).execute();
  const record = { ...game, serial };
  await insertSeats(sql, record, []);
  return record;
}

/** Whether a change touches more than the columns of an `AppendRow`. */
export function isMilestone(before: GameRecord, after: GameRecord): boolean {
  return (
    after.result !== null || after.outcomes !== before.outcomes || after.seats !== before.seats
  );
}

/** Apart from every turn's columns, since setting an indexed one costs a write even if it stays the same. */
export async function saveMilestone(
  transaction: Transaction,
  before: GameRecord,
  after: GameRecord,
): Promise<void> {
  const { sql } = transaction;
  await sql
    .updateTable('games')
    .set(milestoneColumns(after))
    .where('serial', '=', after.serial)
    .execute();
  await insertSeats(sql, after, before.seats);
  if (after.result && !before.result) transaction.batch(endSeats, after.id);
}

/** False if the record is no longer the stored game. */
export async function deleteGame(sql: Sql, { id, revision }: GameRecord): Promise<boolean> {
  const query = sql.deleteFrom('games').where('id', '=', id).where('revision', '=', revision);
  return (await query.executeTakeFirst()).numDeletedRows > 0;
}

async function endSeats({ sql }: Transaction, gameIds: string[]): Promise<void> {
  await sql.updateTable('seats').set({ ended: true }).where('game_id', 'in', gameIds).execute();
}

async function insertSeats(
  sql: Sql,
  { id, serial, kind, seats, result }: GameRecord,
  stored: GameRecord['seats'],
): Promise<void> {
  const game = { game_id: id, game_serial: serial, kind, ended: result !== null };
  const rows = seats.flatMap((player, seat) =>
    player && !stored[seat]
      ? { ...game, seat, player_id: player.id, alias: player.alias ?? null }
      : [],
  );
  if (rows.length > 0) await sql.insertInto('seats').values(rows).execute();
}
