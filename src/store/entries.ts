// Tournaments from the side of one user.
import { sql as raw } from 'kysely';
import type { Clock, TimeControl } from '../engine/clock.ts';
import type { Sql } from './driver.ts';
import { prepared } from './prepared.ts';
import type { Attendance, Consent } from './schema/tournaments.ts';

/** Word for word as in the partial indexes, which are used only if they are. */
const isLive = raw<boolean>`live`;
const isDeclined = raw<boolean>`consent = 'declined'`;
const notEnded = raw<boolean>`not ended`;

/** A user's place in a tournament that is in play. `id` is the tournament's. */
export interface Entry {
  id: string;
  kind: string;
  clock: TimeControl;
  organiserId: string;
  organiser: string;
  attendance: Attendance;
  consent: Consent;
}

export const liveEntries: (sql: Sql, userId: string) => Promise<Entry[]> = prepared(
  (sql, userId: string) =>
    sql
      .selectFrom('entrants')
      .innerJoin('tournaments', 'tournaments.id', 'tournament_id')
      .innerJoin('users', 'users.id', 'organiser_id')
      .select(['tournaments.id', 'kind', 'clock', 'attendance', 'consent'])
      .select(['organiser_id as organiserId', 'username as organiser'])
      .where('user_id', '=', userId)
      .where(isLive),
);

const declines = prepared((sql, userId: string) =>
  sql
    .selectFrom('entrants')
    .innerJoin('tournaments', 'tournaments.id', 'tournament_id')
    .select('organiser_id')
    .distinct()
    .where('user_id', '=', userId)
    .where(isDeclined),
);

export async function declinedOrganisers(sql: Sql, userId: string): Promise<string[]> {
  return (await declines(sql, userId)).map(({ organiser_id }) => organiser_id);
}

export async function forgetDeclines(sql: Sql, userId: string, organiserId: string): Promise<void> {
  const theirs = sql.selectFrom('tournaments').select('id').where('organiser_id', '=', organiserId);
  await sql
    .updateTable('entrants')
    .set({ consent: 'added' })
    .where('user_id', '=', userId)
    .where(isDeclined)
    .where((eb) => eb.exists(theirs.where('id', '=', eb.ref('entrants.tournament_id'))))
    .execute();
}

const unfinishedSeats = prepared((sql, userId: string) =>
  sql
    .selectFrom('seats')
    .innerJoin('games', 'id', 'game_id')
    .select(['id as gameId', 'tournament_id as tournamentId', 'serial', 'seat', 'absent'])
    .where('player_id', '=', userId)
    .where(notEnded)
    .where('tournament_id', 'is not', null),
);

/** The user's seats in unfinished tournament games. */
export async function tournamentSeats(
  sql: Sql,
  userId: string,
): Promise<{ gameId: string; tournamentId: string | null; serial: number; isAbsent: boolean }[]> {
  return (await unfinishedSeats(sql, userId)).map(({ seat, absent, ...game }) => ({
    ...game,
    isAbsent: ((absent >> seat) & 1) === 1,
  }));
}

const latestSeats = prepared((sql, userId: string, limit: number) =>
  sql
    .selectFrom('seats')
    .innerJoin('games', 'id', 'game_id')
    .select(['tournament_id', 'seat', 'absent', 'clock', 'ended'])
    .where('player_id', '=', userId)
    .orderBy('game_serial', 'desc')
    .limit(limit),
);

/** Among the user's latest games, those of other tournaments that they have come to. */
export async function gamesElsewhere(
  sql: Sql,
  userId: string,
  tournamentId: string | null,
): Promise<{ clock: Clock; ended: boolean }[]> {
  return (await latestSeats(sql, userId, 30))
    .filter((game) => game.tournament_id !== null && game.tournament_id !== tournamentId)
    .flatMap(({ seat, absent, clock, ended }) =>
      clock && !((absent >> seat) & 1) ? [{ clock, ended }] : [],
    );
}
