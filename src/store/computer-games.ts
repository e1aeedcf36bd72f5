import { setImmediate } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import type { Sql } from './driver.ts';
import { prepared } from './prepared.ts';

const GAMES_IN_A_PAGE = 100;

const seatPages = prepared((sql, playerId: string, after: number, limit: number) =>
  sql
    .selectFrom('seats')
    .innerJoin('games', 'id', 'game_id')
    .select(['id', 'serial', 'revision', 'seat', 'awaiting'])
    .where('player_id', '=', playerId)
    // Word for word as in the index of such seats.
    .where(raw<boolean>`not ended`)
    .where('game_serial', '>', after)
    .orderBy('game_serial')
    .limit(limit),
);

/** Oldest first. Other work gets in between one page of them and the next. */
export async function* unfinishedGamesOf(
  sql: Sql,
  playerId: string,
): AsyncGenerator<{ id: string; revision: number; awaited: boolean }> {
  for (let after = 0; ;) {
    const page = await seatPages(sql, playerId, after, GAMES_IN_A_PAGE);
    for (const { id, revision, seat, awaiting } of page) {
      yield { id, revision, awaited: ((awaiting >> seat) & 1) === 1 };
    }
    const last = page[GAMES_IN_A_PAGE - 1];
    if (!last) return;
    after = last.serial;
    await setImmediate();
  }
}

/** For each taken seat: its user, if it has one, and the organiser of the game's tournament. */
export const usersBehindGame = prepared((sql, gameId: string) =>
  sql
    .selectFrom('seats')
    .innerJoin('games', 'games.id', 'game_id')
    .leftJoin('users', 'users.id', 'player_id')
    .leftJoin('tournaments', 'tournaments.id', 'tournament_id')
    .select(['users.id as userId', 'organiser_id as organiserId'])
    .where('game_id', '=', gameId),
);
