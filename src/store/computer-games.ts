import { setImmediate } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import type { Seat } from '../engine/rules.ts';
import type { Sql } from './driver.ts';
import { prepared } from './prepared.ts';

const SEATS_IN_A_PAGE = 100;

const seatPages = prepared((sql, playerId: string, after: number, limit: number) =>
  sql
    .selectFrom('seats')
    .innerJoin('games', 'id', 'game_id')
    .select(['id', 'games.kind', 'serial', 'revision', 'seat', 'awaiting'])
    .where('player_id', '=', playerId)
    // Word for word as in the index of such seats.
    .where(raw<boolean>`not ended`)
    .where('game_serial', '>', after)
    .orderBy('game_serial')
    .limit(limit),
);

/** Oldest first, and some twice. Other work gets in between one page of them and the next. */
export async function* unfinishedSeatsOf(
  sql: Sql,
  playerId: string,
): AsyncGenerator<{ id: string; kind: string; revision: number; awaited: boolean }> {
  for (let after = 0; ;) {
    const page = await seatPages(sql, playerId, after, SEATS_IN_A_PAGE);
    for (const { id, kind, revision, seat, awaiting } of page) {
      yield { id, kind, revision, awaited: isAwaited(awaiting, seat) };
    }
    const last = page[SEATS_IN_A_PAGE - 1];
    if (!last) return;
    // The page may have ended between two seats of one game.
    after = last.serial - 1;
    await setImmediate();
  }
}

export interface TakenSeat {
  seat: Seat;
  awaited: boolean;
  /** `null` for a player with no account. */
  userId: string | null;
  /** Of the game's tournament. */
  organiserId: string | null;
}

export async function takenSeatsOf(sql: Sql, gameId: string): Promise<TakenSeat[]> {
  const rows = await seatRows(sql, gameId);
  return rows.map(({ awaiting, ...row }) => ({ ...row, awaited: isAwaited(awaiting, row.seat) }));
}

const seatRows = prepared((sql, gameId: string) =>
  sql
    .selectFrom('seats')
    .innerJoin('games', 'games.id', 'game_id')
    .leftJoin('users', 'users.id', 'player_id')
    .leftJoin('tournaments', 'tournaments.id', 'tournament_id')
    .select(['seat', 'awaiting', 'users.id as userId', 'organiser_id as organiserId'])
    .where('game_id', '=', gameId),
);

function isAwaited(awaiting: number, seat: Seat): boolean {
  return ((awaiting >> seat) & 1) === 1;
}
