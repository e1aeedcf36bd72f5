import { type Activity, EVERY_KIND } from '../accounts/activity.ts';
import { isBrisk } from '../play/call.ts';
import type { Kinds } from '../play/kinds.ts';
import type { Ledger } from '../play/ledger.ts';
import { ifPlayable, type Referee } from '../play/referee.ts';
import type { Summons, Tournament } from '../protocol/tournament.ts';
import { boundedCache } from '../store/bounded-cache.ts';
import type { Database, Transaction } from '../store/database.ts';
import { declinedOrganisers, type Entry, liveEntries, tournamentSeats } from '../store/entries.ts';
import { ANY_KEY } from '../store/notices.ts';
import { awardByes } from '../store/pairings.ts';
import { findEntrantsAmong, saveEntrants, type TournamentRow } from '../store/tournaments.ts';
import type { User } from '../store/users.ts';
import { lockTournament, publish } from './change.ts';
import { notePresent } from './scoring.ts';

/** The most pressing first. */
const URGENCY: Summons['about'][] = ['playing', 'ready', 'absent', 'begun'];

/** The ways in which entrants show that they are there, other than by opening a game. */
export class Attendance {
  /** The kind for which each program has just reported, until a tournament calls its user. */
  private readonly reported = boundedCache<{ kind?: string }>(10_000, { ttl: 5000 });

  constructor(
    private readonly database: Database,
    private readonly kinds: Kinds,
    private readonly ledger: Ledger,
    private readonly referee: Referee,
    private readonly activity: Activity,
  ) {
    database.notices.listen('entrant', ANY_KEY, (notice) => {
      if (notice) this.reported.delete(notice.key);
      else this.reported.clear();
    });
  }

  /**
   * For a program that is waiting for its turns: it comes to every game that it is dealt, until the
   * returned function is called.
   */
  standBy(user: User, kind?: string): Promise<() => void> {
    this.reported.delete(user.id);
    return this.standByAgain(user, kind);
  }

  /** The same for one that does so at every move. It costs no query unless something is new. */
  async standByAgain(user: User, kind?: string): Promise<() => void> {
    const report = async (): Promise<void> => {
      this.reported.set(user.id, { kind });
      try {
        await this.report(user, kind);
      } catch (error) {
        this.reported.delete(user.id);
        throw error;
      }
    };
    // One that fails leaves the game as it was, for the program's next request.
    const wake = (): void => void report().catch(() => undefined);
    const stopListening = this.database.notices.listen('entrant', user.id, wake);
    const release = this.activity.hold(user, kind ?? EVERY_KIND);
    const stop = (): void => {
      stopListening();
      release();
    };
    const last = this.reported.get(user.id);
    try {
      if (!last || last.kind !== kind) await report();
    } catch (error) {
      stop();
      throw error;
    }
    return stop;
  }

  /** For one who is looking at a tournament. That earns a bye or a walkover, but starts no clock. */
  async look(user: User, { id, status, playing }: Tournament): Promise<void> {
    if (status !== 'playing') return;
    const entry = (await this.entriesOf(user)).find((each) => each.id === id);
    if (entry?.attendance === 'expected') await this.markPresent(id, user);
    for (const { gameId, seats } of entry ? playing : []) {
      if (!gameId || !seats.some(({ username }) => username === user.username)) continue;
      await ifPlayable(this.ledger.update(gameId, (game) => this.referee.approach(game, user)));
    }
  }

  /**
   * The one place that the user is led to. Anyone can add anyone to a tournament, so those that they
   * have chosen come first, and an organiser whom they have once declined is not heard.
   */
  async summons(user: User): Promise<Summons | null> {
    const { sql } = this.database;
    const entries = await this.entriesOf(user);
    if (entries.length === 0) return null;
    const declined = await declinedOrganisers(sql, user.id);
    const seats = await tournamentSeats(sql, user.id);

    const candidates = entries.flatMap((entry) => {
      const seat = seats.find(({ tournamentId }) => tournamentId === entry.id);
      const about = seat ? aboutGame(seat.isAbsent, isBrisk(entry.clock)) : aboutEntry(entry);
      const isChosen = entry.consent === 'joined' || seat?.isAbsent === false;
      if (!about || (!isChosen && declined.includes(entry.organiserId))) return [];
      const { id: tournamentId, organiser } = entry;
      const summons = { about, tournamentId, organiser, gameId: seat?.gameId ?? null };
      const order = 2 * URGENCY.indexOf(about) + Number(!isChosen);
      return [{ summons, order, serial: seat?.serial ?? 0 }];
    });
    candidates.sort((a, b) => a.order - b.order || a.serial - b.serial);
    return candidates[0]?.summons ?? null;
  }

  private async report(user: User, kind?: string): Promise<void> {
    const { sql } = this.database;
    const entries = (await this.entriesOf(user)).filter((each) => !kind || each.kind === kind);
    if (entries.length === 0) return;
    for (const { gameId, tournamentId, isAbsent } of await tournamentSeats(sql, user.id)) {
      if (!isAbsent || !entries.some(({ id }) => id === tournamentId)) continue;
      await ifPlayable(this.ledger.update(gameId, (game) => this.referee.admit(game, user)));
    }
    for (const { id, attendance } of entries) {
      if (attendance !== 'present') await this.markPresent(id, user);
    }
  }

  /** A tournament whose kind is not hosted calls nobody. */
  private async entriesOf(user: User): Promise<Entry[]> {
    const entries = await liveEntries(this.database.sql, user.id);
    return entries.filter(({ kind }) => this.kinds.find(kind));
  }

  private markPresent(id: string, user: User): Promise<boolean> {
    return this.database.write(async (transaction) =>
      welcome(transaction, await lockTournament(transaction, id), user.id),
    );
  }
}

/** Marks the user present in a locked tournament. False unless they are playing in it. */
export async function welcome(
  transaction: Transaction,
  tournament: TournamentRow,
  userId: string,
): Promise<boolean> {
  const { sql } = transaction;
  const [entrant] = await findEntrantsAmong(sql, tournament.id, [userId]);
  if (tournament.status !== 'playing' || !entrant?.live) return false;
  const { attendance } = entrant;
  if (attendance === 'present') return true;
  const hasScored = notePresent(entrant);
  if (hasScored) await awardByes(sql, tournament.id, entrant.number);
  await saveEntrants(sql, tournament.id, [entrant]);
  if (hasScored || attendance === 'absent') await publish(transaction, tournament);
  return true;
}

/** A game of days does not need its player to stay. */
function aboutGame(isAbsent: boolean, brisk: boolean): Summons['about'] | null {
  if (isAbsent) return 'ready';
  return brisk ? 'playing' : null;
}

function aboutEntry({ attendance }: Entry): Summons['about'] | null {
  return ({ expected: 'begun', absent: 'absent', present: null } as const)[attendance];
}
