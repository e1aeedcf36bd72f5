import type { Sql } from './driver.ts';
import type { GameRecord } from './game-record.ts';
import { withSeats } from './games.ts';
import type { Tables } from './schema/index.ts';

export type PairingRow = Tables['pairings'];
type PairingScore = Pick<PairingRow, 'ending' | 'first_points' | 'second_points'>;

export async function insertPairings(sql: Sql, rows: PairingRow[]): Promise<void> {
  if (rows.length > 0) await sql.insertInto('pairings').values(rows).execute();
}

export async function scorePairing(
  sql: Sql,
  tournamentId: string,
  number: number,
  score: PairingScore,
): Promise<void> {
  await sql
    .updateTable('pairings')
    .set(score)
    .where('tournament_id', '=', tournamentId)
    .where('number', '=', number)
    .execute();
}

export async function awardByes(sql: Sql, tournamentId: string, entrant: number): Promise<void> {
  await sql
    .updateTable('pairings')
    .set({ first_points: 1 })
    .where('tournament_id', '=', tournamentId)
    .where('first', '=', entrant)
    .where('second', 'is', null)
    .execute();
}

/** The number of the entrant who has the round's bye. */
export async function byeIn(
  sql: Sql,
  tournamentId: string,
  round: number,
): Promise<number | undefined> {
  const row = await sql
    .selectFrom('pairings')
    .select('first')
    .where('tournament_id', '=', tournamentId)
    .where('second', 'is', null)
    .where('round', '=', round)
    .executeTakeFirst();
  return row?.first;
}

/** Oldest first. */
export async function unscoredPairings(sql: Sql, tournamentId: string): Promise<PairingRow[]> {
  const rows = await sql
    .selectFrom('pairings')
    .selectAll()
    .where('tournament_id', '=', tournamentId)
    .where('ending', 'is', null)
    .execute();
  // Sorted here: asked to do it, the database would walk all of the scored ones too.
  return rows.sort((a, b) => a.number - b.number);
}

/** The games of the pairings that are not yet scored, by id. */
export async function unscoredGames(
  sql: Sql,
  tournamentId: string,
): Promise<Map<string | null, GameRecord>> {
  const rows = await sql
    .selectFrom('pairings')
    .innerJoin('games', 'games.id', 'game_id')
    .selectAll('games')
    .where('pairings.tournament_id', '=', tournamentId)
    .where('ending', 'is', null)
    .execute();
  return new Map((await withSeats(sql, rows)).map((record) => [record.id, record]));
}

export function pairingsAfter(
  sql: Sql,
  tournamentId: string,
  after: number,
  limit: number,
): Promise<PairingRow[]> {
  return sql
    .selectFrom('pairings')
    .selectAll()
    .where('tournament_id', '=', tournamentId)
    .where('number', '>', after)
    .orderBy('number')
    .limit(limit)
    .execute();
}

/** The pairings with one of `firsts` in the first seat and one of `seconds` in the other. */
export function pairingsBetween(
  sql: Sql,
  tournamentId: string,
  firsts: number[],
  seconds: number[],
): Promise<PairingRow[]> {
  return sql
    .selectFrom('pairings')
    .selectAll()
    .where('tournament_id', '=', tournamentId)
    .where('first', 'in', firsts)
    .where('second', 'in', seconds)
    .execute();
}

/** It looks through all of the tournament's pairings, so it is for a Swiss, which has few. */
export function pairingsOf(
  sql: Sql,
  tournamentId: string,
  numbers: number[],
): Promise<PairingRow[]> {
  return sql
    .selectFrom('pairings')
    .selectAll()
    .where('tournament_id', '=', tournamentId)
    .where((eb) => eb.or([eb('first', 'in', numbers), eb('second', 'in', numbers)]))
    .execute();
}
