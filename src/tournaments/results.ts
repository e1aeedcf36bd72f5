import { LRUCache } from 'lru-cache';
import { itemAt, sum } from '../engine/lists.ts';
import type {
  Corner,
  Crosstable,
  Entrant,
  Pairing,
  PairingFilter,
  PairingPage,
  Tournament,
  TournamentFilter,
  TournamentPage,
  TournamentSummary,
} from '../protocol/tournament.ts';
import type { Database } from '../store/database.ts';
import { ANY_KEY, type WaitOptions } from '../store/notices.ts';
import { byeIn, type PairingRow, pairingsAfter, unscoredPairings } from '../store/pairings.ts';
import {
  type EntrantRow,
  findEntrants,
  listTournaments,
  type TournamentRow,
} from '../store/tournaments.ts';
import { hasLeft, isAvailable } from './card.ts';
import { asItStands, tournamentWithId } from './change.ts';
import { readCrosstable } from './crosstable.ts';
import { describeEntrant, rank, type Ranked, tieBreaks } from './standings.ts';
import { roundsFor } from './swiss.ts';

/** How many a download reads at a stretch. */
const PAIRINGS_AT_ONCE = 250;

interface Snapshot {
  tournament: Tournament;
  ranked: Ranked[];
  /** By number. */
  entrants: Entrant[];
}

/** Looking at tournaments. Anyone who is logged in may see all of it. */
export class Results {
  /** By id and revision, so that a whole class can watch for the price of one. */
  private readonly snapshots = new LRUCache<string, Promise<Snapshot>>({ max: 20 });

  constructor(private readonly database: Database) {
    database.notices.listen('user', ANY_KEY, () => this.snapshots.clear());
  }

  async list({ limit = 50, before }: TournamentFilter): Promise<TournamentPage> {
    const serial = before === undefined ? undefined : Number(before);
    const rows = await listTournaments(this.database.sql, limit + 1, serial);
    return {
      tournaments: rows.slice(0, limit).map(asItStands).map(summarise),
      next: rows.length > limit ? String(itemAt(rows, limit - 1).serial) : null,
    };
  }

  async tournament(id: string): Promise<Tournament> {
    return (await this.snapshot(id)).tournament;
  }

  /** Holds on until the tournament is past revision `after`. */
  async poll(id: string, after: number, waitOptions: WaitOptions): Promise<Tournament> {
    const look = (): Promise<Tournament> => this.tournament(id);
    const isNew = ({ revision }: Tournament): boolean => revision > after;
    return this.database.notices.waitFor(['tournament', id], waitOptions, look, isNew);
  }

  async crosstable(id: string, corner: Corner): Promise<Crosstable> {
    const { tournament, ranked } = await this.snapshot(id);
    return readCrosstable(this.database.sql, tournament, ranked, corner);
  }

  async pairings(id: string, { after = 0, limit = 1000 }: PairingFilter): Promise<PairingPage> {
    const { tournament, entrants } = await this.snapshot(id);
    if (tournament.status === 'open') return { pairings: [], next: null };
    const rows = await pairingsAfter(this.database.sql, id, after, limit + 1);
    return {
      pairings: rows.slice(0, limit).map((row) => describePairing(row, entrants)),
      next: rows.length > limit ? itemAt(rows, limit - 1).number : null,
    };
  }

  async *everyPairing(id: string): AsyncGenerator<Pairing> {
    for (let after: number | null = 0; after !== null;) {
      const page: PairingPage = await this.pairings(id, { after, limit: PAIRINGS_AT_ONCE });
      yield* page.pairings;
      after = page.next;
    }
  }

  private async snapshot(id: string): Promise<Snapshot> {
    const row = await tournamentWithId(this.database.sql, id);
    const key = `${id} ${row.revision}`;
    const snapshot = this.snapshots.get(key) ?? this.takeSnapshot(row);
    this.snapshots.set(key, snapshot);
    return snapshot.catch((error: unknown) => {
      this.snapshots.delete(key);
      throw error;
    });
  }

  private async takeSnapshot(row: TournamentRow): Promise<Snapshot> {
    const playing = row.active ? await unscoredPairings(this.database.sql, row.id) : [];
    const bye = row.round > 0 ? await byeIn(this.database.sql, row.id, row.round) : undefined;
    const stored = await findEntrants(this.database.sql, row.id);
    // Until the start, a deleted account leaves no trace.
    const rows = stored.filter((entrant) => entrant.card.met.length > 0 || !hasLeft(entrant));
    const entrants = rows.map(describeEntrant);
    const ranked = rank(rows, row);
    const tournament = {
      ...summarise(row),
      revision: row.revision,
      progress: progressOf(row, rows),
      tieBreaks: tieBreaks[row.format],
      standings: ranked.map(({ standing }) => standing),
      playing: playing.map((pairing) => describePairing(pairing, entrants)),
      bye: bye === undefined ? null : itemAt(entrants, bye),
    };
    return { tournament, ranked, entrants };
  }
}

function summarise(row: TournamentRow): TournamentSummary {
  const { id, name, kind, options, clock, format, rounds, round, status } = row;
  const organiser = { username: row.organiser, bot: row.organiser_is_bot ?? false };
  const terms = { kind, options, clock, format, gamesPerPair: row.games_per_pair, rounds };
  const createdAt = new Date(row.created_at).toISOString();
  return { id, name, ...terms, round, organiser, status, createdAt };
}

function describePairing(row: PairingRow, entrants: Entrant[]): Pairing {
  const numbers = row.second === null ? [row.first] : [row.first, row.second];
  const points = [row.first_points, row.second_points].slice(0, numbers.length);
  return {
    number: row.number,
    round: row.round,
    gameId: row.game_id,
    seats: numbers.map((number) => itemAt(entrants, number)),
    result: row.ending && { points, reason: row.ending },
  };
}

/** Counts games and forfeits, but not byes. */
function progressOf(row: TournamentRow, entrants: EntrantRow[]): Tournament['progress'] {
  const { length } = entrants;
  const done = sum(entrants.map(({ card }) => card.won + card.drawn + card.lost)) / 2;
  if (row.status === 'ended' || length < 2) return { done, total: done };
  if (row.games_per_pair) return { done, total: (row.games_per_pair * length * (length - 1)) / 2 };

  const dealt = sum(entrants.map(({ card }) => sum(card.met))) / 2 + row.undealt.length;
  const perRound = Math.floor(entrants.filter(isAvailable).length / 2);
  return { done, total: dealt + (roundsFor(length, row.rounds) - row.round) * perRound };
}
