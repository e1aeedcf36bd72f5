import type { Sql } from './driver.ts';
import { looksOf } from './name-looks.ts';
import type { StoredUser, User } from './users.ts';

/** Whether the user has a seat in the game, or has entered its tournament. */
export async function hasJoinedGame(sql: Sql, userId: string, id: string): Promise<boolean> {
  const seat = sql.selectFrom('seats').select('game_id').where('game_id', '=', id);
  const entry = sql
    .selectFrom('games')
    .innerJoin('entrants', 'entrants.tournament_id', 'games.tournament_id')
    .select('games.id as game_id')
    .where('games.id', '=', id)
    .where('user_id', '=', userId);
  return (await seat.where('player_id', '=', userId).unionAll(entry).execute()).length > 0;
}

export async function hasJoinedTournament(sql: Sql, userId: string, id: string): Promise<boolean> {
  const entrants = sql.selectFrom('entrants').select('user_id').where('tournament_id', '=', id);
  return (await entrants.where('user_id', '=', userId).executeTakeFirst()) !== undefined;
}

/** The latest twenty. */
export function joinedTournaments(
  sql: Sql,
  userId: string,
): Promise<{ id: string; name: string }[]> {
  const entries = sql.selectFrom('entrants').select('user_id').where('user_id', '=', userId);
  return sql
    .selectFrom('tournaments')
    .select(['id', 'name'])
    .where((eb) => eb.exists(entries.where('tournament_id', '=', eb.ref('tournaments.id'))))
    .orderBy('serial', 'desc')
    .limit(20)
    .execute();
}

export async function countGuests(sql: Sql): Promise<number> {
  const { count } = await sql
    .selectFrom('users')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('role', '=', 'guest')
    .executeTakeFirstOrThrow();
  return count;
}

/** False if no guest has the member's id. */
export async function replaceGuest(sql: Sql, member: StoredUser, folded: string): Promise<boolean> {
  const { id, username, role, passwordHash } = member;
  const { numUpdatedRows } = await sql
    .updateTable('users')
    .set({ username, folded, ...looksOf(username), role, password_hash: passwordHash })
    .where('id', '=', id)
    .where('role', '=', 'guest')
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/**
 * A guest who has not been seen after `since`. No game of theirs is on the clock, and no tournament
 * of theirs is in play or still has its code.
 */
export function findIdleGuest(sql: Sql, since: number, now: number): Promise<User | undefined> {
  const newcomers = sql.selectFrom('credentials').select('id').where('created_at', '>', since);
  const timedSeats = sql
    .selectFrom('seats')
    .innerJoin('games', 'games.id', 'game_id')
    .select('seat')
    .where('status', '=', 'playing')
    .where('clock', 'is not', null);
  const codes = sql.selectFrom('join_codes').select('target_id').where('expires_at', '>', now);
  const entrants = sql
    .selectFrom('tournaments')
    .innerJoin('entrants', 'tournament_id', 'tournaments.id')
    .select('user_id')
    .where((eb) => eb.or([eb('status', '=', 'playing'), eb('tournaments.id', 'in', codes)]));
  return sql
    .selectFrom('users')
    .select(['id', 'username', 'bot', 'role'])
    .where('role', '=', 'guest')
    .where((eb) => eb.or([eb('seen_at', 'is', null), eb('seen_at', '<=', since)]))
    .where('id', 'not in', entrants)
    .where((eb) => eb.not(eb.exists(newcomers.where('user_id', '=', eb.ref('users.id')))))
    .where((eb) => eb.not(eb.exists(timedSeats.where('player_id', '=', eb.ref('users.id')))))
    .limit(1)
    .executeTakeFirst();
}
