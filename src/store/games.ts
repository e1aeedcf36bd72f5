import type { Selectable } from 'kysely';
import type { Result, Seat, Tagged } from '../engine/rules.ts';
import type { Sql } from './driver.ts';
import { fromRow, type GameRecord, type Player, toRow } from './game-record.ts';
import type { Outcome } from './schema/games.ts';
import type { Tables } from './schema/index.ts';

/** Events that were appended together. */
export interface Change {
  at: number;
  events: Tagged[];
}

export async function findGame(sql: Sql, id: string): Promise<GameRecord | undefined> {
  const rows = await sql.selectFrom('games').selectAll().where('id', '=', id).execute();
  return (await withSeats(sql, rows))[0];
}

export async function findRevision(sql: Sql, id: string): Promise<number | undefined> {
  const query = sql.selectFrom('games').select('revision').where('id', '=', id);
  return (await query.executeTakeFirst())?.revision;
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
    .where('game_id', '=', record.id)
    .where('revision', '>', known)
    .where('revision', '<=', record.revision)
    .orderBy('revision')
    .execute();
}

export async function insertGame(sql: Sql, record: GameRecord, opening: Change): Promise<void> {
  await sql.insertInto('games').values(toRow(record)).execute();
  await insertChange(sql, record, opening);
  await insertSeats(sql, record, []);
}

/** Fails with a conflict if `before` is no longer the stored game. */
export async function updateGame(
  sql: Sql,
  before: GameRecord,
  after: GameRecord,
  change: Change,
): Promise<void> {
  await insertChange(sql, after, change);
  // Setting an indexed column costs an index write even if its value is the same.
  const stored: Record<string, unknown> = toRow(before);
  const changed = Object.entries(toRow(after)).filter(([name, value]) => value !== stored[name]);
  await sql
    .updateTable('games')
    .set(Object.fromEntries(changed))
    .where('id', '=', after.id)
    .execute();

  if (after.seats !== before.seats) await insertSeats(sql, after, before.seats);
  if (after.result && !before.result) await recordOutcomes(sql, after, after.result);
}

export async function deleteGame(sql: Sql, id: string): Promise<void> {
  await sql.deleteFrom('games').where('id', '=', id).execute();
}

async function insertChange(sql: Sql, record: GameRecord, { at, events }: Change): Promise<void> {
  const row = { game_id: record.id, revision: record.revision, at, events: JSON.stringify(events) };
  await sql.insertInto('changes').values(row).execute();
}

async function insertSeats(
  sql: Sql,
  { id, kind, seats }: GameRecord,
  stored: GameRecord['seats'],
): Promise<void> {
  const game_serial = sql.selectFrom('games').select('serial').where('id', '=', id);
  const rows = seats.flatMap((player, seat) =>
    player && !stored[seat]
      ? [{ game_id: id, seat, player_id: player.id, alias: player.alias, game_serial, kind }]
      : [],
  );
  if (rows.length > 0) await sql.insertInto('seats').values(rows).execute();
}

async function recordOutcomes(sql: Sql, record: GameRecord, result: Result): Promise<void> {
  for (const seat of record.seats.keys()) {
    await sql
      .updateTable('seats')
      .set({ outcome: outcomeFor(seat, result, record.seats.length) })
      .where('game_id', '=', record.id)
      .where('seat', '=', seat)
      .execute();
  }
}

export function outcomeFor(seat: Seat, { winner, reason }: Result, seats: number): Outcome {
  if (reason === 'aborted') return 'aborted';
  if (winner === seat) return 'won';
  return winner === null && reason === 'play' && seats > 1 ? 'drawn' : 'lost';
}
