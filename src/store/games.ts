import type { Compilable, Selectable } from 'kysely';
import { itemAt } from '../engine/lists.ts';
import type { Seat, Tagged } from '../engine/rules.ts';
import type { Transaction } from './database.ts';
import type { Sql, Statement } from './driver.ts';
import {
  clockColumns,
  copyOf,
  fromRow,
  type GameRecord,
  milestoneColumns,
  type NewRecord,
  type Player,
  toBits,
  toRow,
} from './game-record.ts';
import { insertion, prepared } from './prepared.ts';
import type { Tables } from './schema/index.ts';

/** Events that were appended together. */
export interface Change {
  at: number;
  events: Tagged[];
}

const gameRows = prepared((sql, id: string) =>
  sql.selectFrom('games').selectAll().where('id', '=', id),
);
const counters = prepared((sql, id: string) =>
  sql.selectFrom('games').select(['serial', 'revision']).where('id', '=', id),
);
const changesBetween = prepared((sql, serial: number, known: number, last: number) =>
  sql
    .selectFrom('changes')
    .select(['at', 'events'])
    .where('game_serial', '=', serial)
    .where('revision', '>', known)
    .where('revision', '<=', last)
    .orderBy('revision'),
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
  return (await counters(sql, id))[0]?.revision;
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

/** The changes after revision `known`, up to the record's own. */
export function readChanges(sql: Sql, record: GameRecord, known: number): Promise<Change[]> {
  return changesBetween(sql, record.serial, known, record.revision);
}

export async function insertGame(
  transaction: Transaction,
  game: NewRecord,
  opening: Change,
): Promise<GameRecord> {
  await transaction.run([insertion('games', toRow(game))]);
  const { serial } = itemAt(await counters(transaction.sql, game.id), 0);
  const record = copyOf(game, serial);
  await transaction.run([appending(record, opening), ...seating(record, [])]);
  return record;
}

/** Fails with a conflict if `before` is no longer the stored game. */
export function updateGame(
  transaction: Transaction,
  before: GameRecord,
  after: GameRecord,
  change: Change,
): Promise<void> | undefined {
  const { serial, revision, awaiting, turns, seats, result } = after;
  const { clock, deadline } = clockColumns(after);
  const statements: Statement[] = [
    appending(after, change),
    [
      'update games set revision = $1, awaiting = $2, turns = $3, clock = $4, deadline = $5 where serial = $6',
      [revision, toBits(awaiting), turns, clock, deadline, serial],
    ],
  ];
  // Setting an indexed column costs an index write, even if its value stays the same.
  if (result || after.outcomes !== before.outcomes || seats !== before.seats)
    statements.push(...milestones(before, after));
  if (after.absent !== before.absent || after.programs !== before.programs) {
    statements.push([
      'update games set absent = $1, programs = $2 where serial = $3',
      [toBits(after.absent), toBits(after.programs), serial],
    ]);
  }
  if (after.awaitedSince !== before.awaitedSince) {
    statements.push([
      'update games set awaited_since = $1 where serial = $2',
      [after.awaitedSince && JSON.stringify(after.awaitedSince), serial],
    ]);
  }
  return transaction.run(statements);
}

/** False if the record is no longer the stored game. */
export async function deleteGame(sql: Sql, { id, revision }: GameRecord): Promise<boolean> {
  const query = sql.deleteFrom('games').where('id', '=', id).where('revision', '=', revision);
  return (await query.executeTakeFirst()).numDeletedRows > 0;
}

function appending({ serial, revision }: GameRecord, { at, events }: Change): Statement {
  return [
    'insert into changes (game_serial, revision, at, events) values ($1, $2, $3, $4)',
    [serial, revision, at, JSON.stringify(events)],
  ];
}

function* milestones(before: GameRecord, after: GameRecord): Generator<Statement> {
  const { status, outcomes, winner, reason, rematch_offers, next_game_id } =
    milestoneColumns(after);
  yield [
    'update games set status = $1, winner = $2, reason = $3, rematch_offers = $4, next_game_id = $5, outcomes = $6 where serial = $7',
    [status, winner, reason, rematch_offers, next_game_id, outcomes, after.serial],
  ];
  yield* seating(after, before.seats);
  if (after.result && !before.result) {
    yield ['update seats set ended = true where game_id = $1', [after.id]];
  }
}

function* seating(
  { id, serial, kind, seats, result }: GameRecord,
  stored: GameRecord['seats'],
): Generator<Statement> {
  for (const [seat, player] of seats.entries()) {
    if (!player || stored[seat]) continue;
    const row = { game_id: id, seat, player_id: player.id, alias: player.alias ?? null };
    yield insertion('seats', { ...row, game_serial: serial, kind, ended: result !== null });
  }
}
