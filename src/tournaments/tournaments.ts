import type { Accounts } from '../accounts/accounts.ts';
import { kindNamed } from '../games/kinds.ts';
import { parseOptions } from '../play/input.ts';
import { isProblem, malformed, Problem, refused } from '../shapes/problem.ts';
import { MOST_ENTRANTS, type NewTournament } from '../shapes/tournament.ts';
import type { Database } from '../store/database.ts';
import { makeId } from '../store/ids.ts';
import {
  countUnfinishedOrganisedBy,
  deleteEntrant,
  findEntrants,
  insertTournament,
  saveEntrant,
  type TournamentRow,
} from '../store/tournaments.ts';
import type { User } from '../store/users.ts';
import { blankCard, hasLeft } from './card.ts';
import { lockTournament, publish } from './change.ts';
import type { Director } from './director.ts';
import { roundsFor } from './swiss.ts';

const MOST_UNFINISHED_TOURNAMENTS = 20;

/** What organisers and entrants do. */
export class Tournaments {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly director: Director,
    private readonly now: () => number,
  ) {}

  /** Returns the new tournament's id. */
  async create(organiser: User, request: NewTournament): Promise<string> {
    const { name, kind, clock, format } = request;
    const options = { ...kindNamed(kind).rules.defaults, ...parseOptions(kind, request.options) };
    const length = parseLength(request);
    const id = makeId();
    await this.database.write(async (transaction) => {
      await transaction.lock(`tournaments of ${organiser.id}`);
      const unfinished = await countUnfinishedOrganisedBy(transaction.sql, organiser.id);
      if (unfinished >= MOST_UNFINISHED_TOURNAMENTS) {
        const detail = `The limit is ${MOST_UNFINISHED_TOURNAMENTS} unfinished tournaments for one organiser. Cancel one first.`;
        throw refused('too-many-tournaments', detail);
      }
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
        last_pairing: 0,
        revision: 0,
        created_at: this.now(),
      });
    });
    return id;
  }

  /** Enters all of the named users or none of them. With no names, it enters the caller. */
  async enter(id: string, caller: User, usernames?: string[]): Promise<void> {
    const users = usernames ? await this.usersNamed(usernames) : [caller];
    await this.database.write(async (transaction) => {
      const tournament = await lockTournament(transaction, id);
      if (users.some((user) => user.id !== caller.id)) {
        checkOrganiser(tournament, caller, 'add other entrants');
      }
      checkOpen(tournament);
      const entrants = await findEntrants(transaction.sql, id);
      const entered = new Set(entrants.filter((each) => !hasLeft(each)).map((each) => each.id));
      let number = entrants.at(-1)?.number ?? 0;
      for (const user of users) {
        if (entered.has(user.id)) continue;
        if (entered.add(user.id).size > MOST_ENTRANTS) {
          throw refused('tournament-full', `The limit is ${MOST_ENTRANTS} entrants`);
        }
        const entrant = { ...user, number: ++number, withdrawn: false, card: blankCard(0) };
        await saveEntrant(transaction.sql, id, entrant);
      }
      await publish(transaction, tournament);
    });
  }

  /** After the start an entrant keeps their results, and loses the games that they have left. */
  async remove(id: string, caller: User, username: string): Promise<void> {
    const user = await this.accounts.named(username);
    await this.database.write(async (transaction) => {
      const tournament = await lockTournament(transaction, id);
      if (user.id !== caller.id) checkOrganiser(tournament, caller, 'remove other entrants');
      checkUnfinished(tournament);
      const entrant = (await findEntrants(transaction.sql, id)).find((each) => each.id === user.id);
      if (!entrant) {
        throw new Problem(404, 'unknown-entrant', `${user.username} is not in this tournament`);
      }
      if (tournament.status === 'open') await deleteEntrant(transaction.sql, id, user.id);
      else await saveEntrant(transaction.sql, id, { ...entrant, withdrawn: true });
      await publish(transaction, tournament);
    });
    await this.director.advance(id);
  }

  async start(id: string, caller: User): Promise<void> {
    await this.database.write(async (transaction) => {
      const tournament = await lockTournament(transaction, id);
      checkOrganiser(tournament, caller, 'start it');
      checkOpen(tournament);
      const entrants = await findEntrants(transaction.sql, id);
      const field = entrants.filter((entrant) => !hasLeft(entrant));
      if (field.length < 2) {
        throw refused('too-few-entrants', 'A tournament needs at least two entrants');
      }
      for (const gone of entrants.filter(hasLeft))
        await deleteEntrant(transaction.sql, id, gone.id);
      const card = blankCard(field.length);
      for (const [number, entrant] of field.entries()) {
        await saveEntrant(transaction.sql, id, { ...entrant, number, card });
      }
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
    for (const username of usernames) {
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

function checkOrganiser(tournament: TournamentRow, caller: User, deed: string): void {
  if (tournament.organiser_id === caller.id) return;
  throw new Problem(403, 'not-organiser', `Only the organiser of a tournament may ${deed}`);
}

function checkUnfinished({ status }: TournamentRow): void {
  if (status === 'ended') throw refused('tournament-over', 'This tournament has ended');
  if (status === 'cancelled') throw refused('tournament-over', 'This tournament was cancelled');
}

function checkOpen(tournament: TournamentRow): void {
  checkUnfinished(tournament);
  if (tournament.status === 'open') return;
  throw refused('tournament-started', 'This tournament has already started');
}
