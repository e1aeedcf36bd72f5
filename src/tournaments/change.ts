import type { Updateable } from 'kysely';
import { itemAt } from '../engine/lists.ts';
import { Problem } from '../protocol/problem.ts';
import type { Transaction } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import type { GameRecord } from '../store/game-record.ts';
import { isId } from '../store/ids.ts';
import type { Tables } from '../store/schema/index.ts';
import {
  findEntrants,
  findTournament,
  saveEntrants,
  type TournamentRow,
  unfinishedWith,
  updateTournament,
} from '../store/tournaments.ts';
import { voidPairing } from '../store/voiding.ts';
import type { Pair } from './card.ts';
import { unscoreGame } from './scoring.ts';

export async function tournamentWithId(sql: Sql, id: string): Promise<TournamentRow> {
  const row = isId(id) ? await findTournament(sql, id) : undefined;
  if (!row)
    throw new Problem(
      404,
      'unknown-tournament',
      'There is no such tournament. It may have been deleted.',
    );
  return asItStands(row);
}

/** A tournament ends with its organiser's account. */
export function asItStands(row: TournamentRow): TournamentRow {
  return row.status !== 'ended' && row.organiser === null ? { ...row, status: 'cancelled' } : row;
}

/** Begins a change: no other node can make one until the transaction ends. */
export async function lockTournament(transaction: Transaction, id: string): Promise<TournamentRow> {
  if (isId(id)) await transaction.lock(`tournament ${id}`);
  return tournamentWithId(transaction.sql, id);
}

/** Ends a change, and wakes whoever is watching. Unless `fields` say otherwise, a step follows. */
export async function publish(
  transaction: Transaction,
  { id, revision }: TournamentRow,
  fields: Updateable<Tables['tournaments']> = {},
): Promise<void> {
  await updateTournament(transaction.sql, id, { due: true, ...fields, revision: revision + 1 });
  transaction.announce({ topic: 'tournament', key: id });
}

/**
 * As an account is renamed or deleted, so that open pages show it. A deleted user's own
 * tournaments are cancelled, and the others go on without them.
 */
export async function republishTournaments(
  transaction: Transaction,
  userId: string,
): Promise<void> {
  for (const { id } of await unfinishedWith(transaction.sql, userId)) {
    const tournament = await lockTournament(transaction, id);
    await publish(transaction, tournament, { status: tournament.status });
  }
}

/** As a game is voided: its tournament, if it has one, counts it as aborted. */
export async function strikeOutGame(
  transaction: Transaction,
  { id, tournamentId }: GameRecord,
): Promise<void> {
  const { sql } = transaction;
  if (!tournamentId || !(await findTournament(sql, tournamentId))) return;
  const tournament = await lockTournament(transaction, tournamentId);
  const pairing = await voidPairing(sql, tournamentId, id);
  if (!pairing || pairing.second === null) return;
  const entrants = await findEntrants(sql, tournamentId);
  const pair: Pair = [itemAt(entrants, pairing.first), itemAt(entrants, pairing.second)];
  if (pairing.ending) {
    const points = [pairing.first_points, pairing.second_points];
    unscoreGame(pair, tournament.format, { ending: pairing.ending, points });
  }
  await saveEntrants(sql, tournamentId, [...pair]);
  for (const entrant of pair) transaction.announce({ topic: 'entrant', key: entrant.id });
  await publish(transaction, tournament);
}
