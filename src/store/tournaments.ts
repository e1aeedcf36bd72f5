import type { Insertable, Selectable, SelectQueryBuilder, Updateable } from 'kysely';
import type { Sql } from './driver.ts';
import type { Player } from './game-record.ts';
import { prepared } from './prepared.ts';
import type { Tables } from './schema/index.ts';

export type TournamentRow = Selectable<Tables['tournaments']> & {
  organiser: string | null;
  organiser_is_bot: boolean | null;
};

export type EntrantRow = Player & Omit<Selectable<Tables['entrants']>, 'tournament_id' | 'user_id'>;

type StoredEntrant = Omit<EntrantRow, 'bot'> & { bot: boolean | null };

const entrantColumns = ['number', 'withdrawn', 'live', 'attendance', 'consent', 'card'] as const;

export async function insertTournament(
  sql: Sql,
  row: Insertable<Tables['tournaments']>,
): Promise<void> {
  await sql.insertInto('tournaments').values(row).execute();
}

export function findTournament(sql: Sql, id: string): Promise<TournamentRow | undefined> {
  return withOrganiser(sql).where('tournaments.id', '=', id).executeTakeFirst();
}

/** Newest first. */
export function listTournaments(
  sql: Sql,
  limit: number,
  before?: number,
): Promise<TournamentRow[]> {
  const newest = withOrganiser(sql).orderBy('serial', 'desc').limit(limit);
  return (before === undefined ? newest : newest.where('serial', '<', before)).execute();
}

function withOrganiser(
  sql: Sql,
): SelectQueryBuilder<Pick<Tables, 'tournaments'>, 'tournaments', TournamentRow> {
  return sql
    .selectFrom('tournaments')
    .selectAll()
    .select((eb) => {
      const organiser = eb.selectFrom('users').whereRef('users.id', '=', 'organiser_id');
      return [
        organiser.select('username').as('organiser'),
        organiser.select('bot').as('organiser_is_bot'),
      ];
    });
}

function dueTournaments(
  sql: Sql,
): SelectQueryBuilder<Tables, 'tournaments', Pick<TournamentRow, 'id' | 'organiser_id'>> {
  return sql
    .selectFrom('tournaments')
    .select(['id', 'organiser_id'])
    .where((eb) => {
      const endedGames = eb
        .selectFrom('pairings')
        .innerJoin('games', 'games.id', 'game_id')
        .select('number')
        .whereRef('pairings.tournament_id', '=', 'tournaments.id')
        .where('ending', 'is', null)
        .where('reason', 'is not', null);
      return eb('active', '=', eb.lit(true)).and(eb.or([eb.ref('due'), eb.exists(endedGames)]));
    });
}

/** The tournaments that have something to do: all of them, or this one if it has. */
export const everyDueTournament = prepared(dueTournaments);
export const dueTournament = prepared((sql, id: string) =>
  dueTournaments(sql).where('id', '=', id),
);

export function unfinishedOrganisedBy(
  sql: Sql,
  userId: string,
): Promise<Pick<TournamentRow, 'id' | 'name' | 'status' | 'games_per_pair'>[]> {
  return sql
    .selectFrom('tournaments')
    .select(['id', 'name', 'status', 'games_per_pair'])
    .where('organiser_id', '=', userId)
    .where('status', 'in', ['open', 'playing'])
    .execute();
}

/** Those that the user organises or has entered. In a set order, since each will be locked. */
export function unfinishedWith(sql: Sql, userId: string): Promise<{ id: string }[]> {
  return sql
    .selectFrom('tournaments')
    .select('id')
    .where('status', 'in', ['open', 'playing'])
    .where((eb) => {
      const entry = eb
        .selectFrom('entrants')
        .select('number')
        .whereRef('tournament_id', '=', 'tournaments.id')
        .where('user_id', '=', userId);
      return eb('organiser_id', '=', userId).or(eb.exists(entry));
    })
    .orderBy('serial')
    .execute();
}

export async function countCreatedBetween(
  sql: Sql,
  organiserId: string,
  from: number,
  to: number,
): Promise<number> {
  const rows = await sql
    .selectFrom('tournaments')
    .select('serial')
    .where('organiser_id', '=', organiserId)
    .where('created_at', '>', from)
    .where('created_at', '<=', to)
    .execute();
  return rows.length;
}

export async function updateTournament(
  sql: Sql,
  id: string,
  fields: Updateable<Tables['tournaments']>,
): Promise<void> {
  await sql.updateTable('tournaments').set(fields).where('id', '=', id).execute();
}

export async function deleteTournament(sql: Sql, id: string): Promise<void> {
  await sql.deleteFrom('tournaments').where('id', '=', id).execute();
}

function entrantsOf(
  sql: Sql,
  tournamentId: string,
): SelectQueryBuilder<Pick<Tables, 'entrants'>, 'entrants', StoredEntrant> {
  return sql
    .selectFrom('entrants')
    .select(['user_id as id', ...entrantColumns])
    .select((eb) => {
      const user = eb.selectFrom('users').whereRef('users.id', '=', 'user_id');
      return [user.select('username').as('username'), user.select('bot').as('bot')];
    })
    .where('tournament_id', '=', tournamentId);
}

function withBot(row: StoredEntrant): EntrantRow {
  return { ...row, bot: row.bot ?? false };
}

/** In order of their numbers. */
export async function findEntrants(sql: Sql, tournamentId: string): Promise<EntrantRow[]> {
  const rows = await entrantsOf(sql, tournamentId).execute();
  return rows.map(withBot).sort((a, b) => a.number - b.number);
}

/** Those of the users who are entrants. */
export async function findEntrantsAmong(
  sql: Sql,
  tournamentId: string,
  userIds: string[],
): Promise<EntrantRow[]> {
  return (await entrantsOf(sql, tournamentId).where('user_id', 'in', userIds).execute()).map(
    withBot,
  );
}

export async function saveEntrants(
  sql: Sql,
  tournamentId: string,
  entrants: EntrantRow[],
): Promise<void> {
  if (entrants.length === 0) return;
  const rows = entrants.map(({ id, number, withdrawn, live, attendance, consent, card }) => ({
    tournament_id: tournamentId,
    user_id: id,
    number,
    withdrawn,
    live,
    attendance,
    consent,
    card: JSON.stringify(card),
  }));
  await sql
    .insertInto('entrants')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['tournament_id', 'user_id'])
        .doUpdateSet((eb) =>
          Object.fromEntries(entrantColumns.map((name) => [name, eb.ref(`excluded.${name}`)])),
        ),
    )
    .execute();
}

/** For a tournament that is over. */
export async function releaseEntrants(sql: Sql, tournamentId: string): Promise<void> {
  await sql
    .updateTable('entrants')
    .set({ live: false })
    .where('tournament_id', '=', tournamentId)
    .execute();
}

export async function deleteEntrant(sql: Sql, tournamentId: string, userId: string): Promise<void> {
  await sql
    .deleteFrom('entrants')
    .where('tournament_id', '=', tournamentId)
    .where('user_id', '=', userId)
    .execute();
}
