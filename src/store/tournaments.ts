import type { Insertable, Selectable, SelectQueryBuilder, Updateable } from 'kysely';
import type { Sql } from './driver.ts';
import type { Player } from './game-record.ts';
import type { Tables } from './schema/index.ts';
import type { Card } from './schema/tournaments.ts';

export type TournamentRow = Selectable<Tables['tournaments']> & {
  organiser: string | null;
  organiser_is_bot: boolean | null;
};

export interface EntrantRow extends Player {
  number: number;
  withdrawn: boolean;
  card: Card;
}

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

export async function activeTournamentIds(sql: Sql): Promise<string[]> {
  const query = sql.selectFrom('tournaments').select('id').where('active', '=', true);
  return (await query.execute()).map(({ id }) => id);
}

export async function countUnfinishedOrganisedBy(sql: Sql, userId: string): Promise<number> {
  const unfinished = await sql
    .selectFrom('tournaments')
    .select('id')
    .where('organiser_id', '=', userId)
    .where('status', 'in', ['open', 'playing'])
    .execute();
  return unfinished.length;
}

export async function updateTournament(
  sql: Sql,
  id: string,
  fields: Updateable<Tables['tournaments']>,
): Promise<void> {
  await sql.updateTable('tournaments').set(fields).where('id', '=', id).execute();
}

/** In order of their numbers. */
export async function findEntrants(sql: Sql, tournamentId: string): Promise<EntrantRow[]> {
  const rows = await sql
    .selectFrom('entrants')
    .leftJoin('users', 'users.id', 'user_id')
    .select(['user_id as id', 'username', 'bot', 'number', 'withdrawn', 'card'])
    .where('tournament_id', '=', tournamentId)
    .execute();
  return rows.map((row) => ({ ...row, bot: row.bot ?? false })).sort((a, b) => a.number - b.number);
}

export async function saveEntrant(sql: Sql, tournamentId: string, row: EntrantRow): Promise<void> {
  const fields = { number: row.number, withdrawn: row.withdrawn, card: JSON.stringify(row.card) };
  await sql
    .insertInto('entrants')
    .values({ tournament_id: tournamentId, user_id: row.id, ...fields })
    .onConflict((conflict) => conflict.columns(['tournament_id', 'user_id']).doUpdateSet(fields))
    .execute();
}

export async function deleteEntrant(sql: Sql, tournamentId: string, userId: string): Promise<void> {
  await sql
    .deleteFrom('entrants')
    .where('tournament_id', '=', tournamentId)
    .where('user_id', '=', userId)
    .execute();
}
