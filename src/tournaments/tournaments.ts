import type { Accounts } from '../accounts/accounts.ts';
import { checkNotGuest } from '../accounts/guests.ts';
import { isComputer } from '../accounts/usernames.ts';
import { checkComputerCanPlay } from '../play/computer-of.ts';
import type { Kinds } from '../play/kinds.ts';
import { isProblem, malformed, Problem, refused } from '../protocol/problem.ts';
import type { NewTournament } from '../protocol/tournament.ts';
import type { Database } from '../store/database.ts';
import { forgetDeclines } from '../store/entries.ts';
import { makeId } from '../store/ids.ts';
import type { Consent } from '../store/schema/tournaments.ts';
import {
  deleteEntrant,
  type EntrantRow,
  findEntrants,
  findEntrantsAmong,
  insertTournament,
  saveEntrants,
  type TournamentRow,
} from '../store/tournaments.ts';
import type { User } from '../store/users.ts';
import { welcome } from './attendance.ts';
import { blankCard, hasLeft } from './card.ts';
import { lockTournament, publish } from './change.ts';
import type { Director } from './director.ts';
import { checkRoomForComputers, checkRoomForTournament, checkSize } from './limits.ts';
import { roundsFor } from './swiss.ts';

/** A pasted list lets other requests in after this many. */
const NAMES_AT_ONCE = 32;

/** What organisers and entrants do. */
export class Tournaments {
  constructor(
    private readonly database: Database,
    private readonly kinds: Kinds,
    private readonly accounts: Accounts,
    private readonly director: Director,
    private readonly now: () => number,
  ) {}

  /** Returns the new tournament's id. */
  async create(organiser: User, request: NewTournament): Promise<string> {
    const { name, kind, clock, format } = request;
    const options = this.kinds.named(kind).parseOptions(request.options);
    const length = parseLength(request);
    const id = makeId();
    await this.database.write(async (transaction) => {
      await checkRoomForTournament(transaction, organiser.id, this.now());
      await insertTournament(transaction.sql, {
        id,
        name: name.trim(),
        organiser_id: organiser.id,
        kind,
        options: JSON.stringify(options),
        clock: JSON.stringify({ increment: 0, ...clock }),
        format,
        ...length,
        round: 0,
        status: 'open',
        active: false,
        due: false,
        undealt: '[]',
        last_pairing: 0,
        revision: 0,
        created_at: this.now(),
      });
    });
    return id;
  }

  /**
   * Enters all of the named users or none of them. With no names it enters the caller or, after the
   * start, brings them back from being absent.
   */
  async enter(id: string, caller: User, usernames?: string[]): Promise<void> {
    const users = usernames ? await this.usersNamed(usernames) : [caller];
    await this.database.write(async (transaction) => {
      const { sql } = transaction;
      const tournament = await lockTournament(transaction, id);
      if (users.some((user) => user.id !== caller.id)) {
        checkOrganiser(tournament, caller, 'add other entrants');
      }
      if (!usernames) await forgetDeclines(sql, caller.id, tournament.organiser_id);
      if (!usernames && (await welcome(transaction, tournament, caller.id))) return;
      checkOpen(tournament);
      checkComputerCanPlay(this.kinds.of(tournament), tournament.options, users);

      const entrants = await findEntrants(sql, id);
      const field = new Map(
        entrants.filter((each) => !hasLeft(each)).map((each) => [each.id, each]),
      );
      const added: EntrantRow[] = [];
      let number = entrants.at(-1)?.number ?? 0;
      for (const user of users) {
        const earlier = field.get(user.id);
        if (earlier && !usernames) added.push({ ...earlier, consent: 'joined' });
        if (earlier) continue;
        if (user.id !== caller.id) checkNotGuest(user);
        const entrant = newEntrant(user, ++number, user.id === caller.id ? 'joined' : 'added');
        field.set(user.id, entrant);
        added.push(entrant);
      }
      checkSize(tournament, [...field.values()]);
      await saveEntrants(sql, id, added);
      await publish(transaction, tournament);
    });
  }

  /** After the start an entrant keeps their results, and loses the games that they have left. */
  async remove(id: string, caller: User, username: string): Promise<void> {
    const user = await this.accounts.named(username);
    const isOwnWish = user.id === caller.id;
    await this.database.write(async (transaction) => {
      const { sql } = transaction;
      const tournament = await lockTournament(transaction, id);
      if (!isOwnWish) checkOrganiser(tournament, caller, 'remove other entrants');
      checkUnfinished(tournament);
      const [entrant] = await findEntrantsAmong(sql, id, [user.id]);
      if (!entrant) {
        throw new Problem(404, 'unknown-entrant', `${user.username} is not in this tournament`);
      }
      if (entrant.withdrawn) return;
      if (tournament.status === 'open') await deleteEntrant(sql, id, user.id);
      else await saveEntrants(sql, id, [withdrawn(entrant, isOwnWish)]);
      await publish(transaction, tournament);
    });
    await this.director.advance(id);
  }

  async start(id: string, caller: User): Promise<void> {
    await this.database.write(async (transaction) => {
      const { sql } = transaction;
      const tournament = await lockTournament(transaction, id);
      checkOrganiser(tournament, caller, 'start it');
      checkOpen(tournament);
      const entrants = await findEntrants(sql, id);
      const field = entrants.filter((entrant) => !hasLeft(entrant));
      if (field.length < 2) {
        throw refused('too-few-entrants', 'A tournament needs at least two entrants');
      }
      checkSize(tournament, field);
      checkComputerCanPlay(this.kinds.of(tournament), tournament.options, field);
      await checkRoomForComputers(transaction, tournament, field);

      for (const gone of entrants.filter(hasLeft)) await deleteEntrant(sql, id, gone.id);
      const card = blankCard(field.length);
      const starters = field.map((entrant, number): EntrantRow => {
        const starter = { ...entrant, number, live: true, card };
        if (!isComputer(entrant)) return starter;
        return { ...starter, attendance: 'present', card: { ...card, came: true } };
      });
      await saveEntrants(sql, id, starters);
      for (const entrant of field) transaction.announce({ topic: 'entrant', key: entrant.id });
      const isSwiss = tournament.format === 'swiss';
      const rounds = isSwiss ? roundsFor(field.length, tournament.rounds) : null;
      await publish(transaction, tournament, { status: 'playing', active: true, rounds });
    });
    await this.director.advance(id);
  }

  /** The results so far are kept, and the games in progress are aborted. */
  async cancel(id: string, caller: User): Promise<void> {
    await this.database.write(async (transaction) => {
      const tournament = await lockTournament(transaction, id);
      checkOrganiser(tournament, caller, 'cancel it');
      checkUnfinished(tournament);
      await publish(transaction, tournament, { status: 'cancelled' });
    });
    await this.director.advance(id);
  }

  /** Reports every unknown name at once, since they come as a pasted class list. */
  private async usersNamed(usernames: string[]): Promise<User[]> {
    const users: User[] = [];
    const unknown: string[] = [];
    for (const [index, username] of usernames.entries()) {
      if (index % NAMES_AT_ONCE === 0) await new Promise(setImmediate);
      try {
        users.push(await this.accounts.named(username));
      } catch (error) {
        if (!isProblem(error, 'unknown-user')) throw error;
        unknown.push(`"${username.trim()}"`);
      }
    }
    if (unknown.length === 0) return users;
    const detail = `There is no user named ${unknown.join(' or ')}, so nobody was added`;
    throw new Problem(404, 'unknown-user', detail);
  }
}

function newEntrant(user: User, number: number, consent: Consent): EntrantRow {
  const card = blankCard(0);
  return { ...user, number, withdrawn: false, live: false, attendance: 'expected', consent, card };
}

function withdrawn(entrant: EntrantRow, isOwnWish: boolean): EntrantRow {
  const consent = isOwnWish && entrant.consent === 'added' ? 'declined' : entrant.consent;
  const card = { ...entrant.card, removed: !isOwnWish };
  return { ...entrant, withdrawn: true, live: false, consent, card };
}

function parseLength({
  format,
  gamesPerPair,
  rounds,
}: NewTournament): Pick<TournamentRow, 'games_per_pair' | 'rounds'> {
  if (format === 'swiss') {
    if (gamesPerPair) throw malformed('gamesPerPair applies only to a round robin');
    return { games_per_pair: null, rounds: rounds ?? null };
  }
  if (rounds) throw malformed('rounds applies only to a Swiss tournament');
  if (gamesPerPair && gamesPerPair % 2 === 1) {
    throw malformed('gamesPerPair must be even, so that each pair plays from both seats');
  }
  return { games_per_pair: gamesPerPair ?? 2, rounds: null };
}

export function checkOrganiser(tournament: TournamentRow, caller: User, deed: string): void {
  if (tournament.organiser_id === caller.id) return;
  throw new Problem(403, 'not-organiser', `Only the organiser of a tournament may ${deed}`);
}

export function checkUnfinished({ status }: TournamentRow): void {
  if (status === 'ended') throw refused('tournament-over', 'This tournament has ended');
  if (status === 'cancelled') throw refused('tournament-over', 'This tournament was cancelled');
}

export function checkOpen(tournament: TournamentRow): void {
  checkUnfinished(tournament);
  if (tournament.status === 'open') return;
  throw refused('tournament-started', 'This tournament has already started');
}
