import type { Updateable } from 'kysely';
import { Problem } from '../protocol/problem.ts';
import type { Transaction } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import { liveEntries } from '../store/entries.ts';
import { isId } from '../store/ids.ts';
import type { Tables } from '../store/schema/index.ts';
import {
  findTournament,
  type TournamentRow,
  unfinishedOrganisedBy,
  updateTournament,
} from '../store/tournaments.ts';

export async function tournamentWithId(sql: Sql, id: string): Promise<TournamentRow> {
  const row = isId(id) ? await findTournament(sql, id) : undefined;
  if (!row) throw new Problem(404, 'unknown-tournament', 'There is no such tournament.');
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

/** As an account is deleted: its own tournaments are cancelled, and the others go on without it. */
export async function leaveTournaments(transaction: Transaction, userId: string): Promise<void> {
  const organised = await unfinishedOrganisedBy(transaction.sql, userId);
  for (const { id } of [...organised, ...(await liveEntries(transaction.sql, userId))]) {
    const tournament = await lockTournament(transaction, id);
    await publish(transaction, tournament, { status: tournament.status });
  }
}
