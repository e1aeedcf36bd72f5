import { addGuest, ratedNeedsAccount } from '../accounts/guests.ts';
import type { Limit } from '../accounts/limits.ts';
import type { Invitation } from '../protocol/join.ts';
import { malformed, Problem } from '../protocol/problem.ts';
import type { Database } from '../store/database.ts';
import { findIdleGuest, hasJoinedTournament } from '../store/guests.ts';
import type { Target } from '../store/join-codes.ts';
import { deleteUser, type User } from '../store/users.ts';
import { tournamentWithId } from '../tournaments/change.ts';
import { checkOpen, type Tournaments } from '../tournaments/tournaments.ts';
import { creatorOf, viewerOf } from './game.ts';
import type { Ledger } from './ledger.ts';
import { freeSeatIn, type Lobby } from './lobby.ts';

const IDLE_MS = 14 * 24 * 60 * 60 * 1000;

/** Coming to a game or a tournament by its code, with an account or as a guest. */
export class Invitations {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly lobby: Lobby,
    private readonly tournaments: Tournaments,
    private readonly newGuests: Limit,
    private readonly signUpIsOpen: boolean,
    private readonly now: () => number,
  ) {}

  /** Who invites to what. It refuses, with the reason, anyone for whom it is too late. */
  async describe({ sort, id }: Target, user?: User): Promise<Invitation> {
    if (sort === 'class') throw malformed("code is a class's, and not a game's or a tournament's");
    const details = await (sort === 'game' ? this.game(id, user) : this.tournament(id, user));
    return { sort, id, ...details, admitsGuests: this.signUpIsOpen && !details.rated };
  }

  async join(target: Target, user: User): Promise<void> {
    if ((await this.describe(target, user)).hasJoined) return;
    await this.admit(target, user);
  }

  /** Gives the new guest and the secret of their session. If it refuses, no guest is left. */
  async joinAsGuest(
    target: Target,
    name: string,
    address: string,
  ): Promise<{ user: User; secret: string }> {
    if (!this.signUpIsOpen) {
      throw new Problem(403, 'signup-closed', 'This server admits no guests. Log in to join.');
    }
    if ((await this.describe(target)).rated) throw ratedNeedsAccount();
    this.newGuests.check(address);
    const guest = await this.database.write((transaction) =>
      addGuest(transaction, name, this.now()),
    );
    try {
      this.newGuests.spend(address);
      await this.admit(target, guest.user);
      return guest;
    } catch (error) {
      // After any other error they may have got in, and will be removed once idle.
      if (error instanceof Problem) {
        await this.database.write(({ sql }) => deleteUser(sql, guest.user.id));
      }
      throw error;
    }
  }

  /** One at a time, so that each is still an idle guest when their turn comes. */
  async removeIdleGuests(): Promise<void> {
    for (;;) {
      const guest = await findIdleGuest(this.database.sql, this.now() - IDLE_MS, this.now());
      if (!guest) return;
      await this.lobby.removeUser(guest);
    }
  }

  private admit({ sort, id }: Target, user: User): Promise<void> {
    return sort === 'game' ? this.lobby.takeFreeSeat(id, user) : this.tournaments.enter(id, user);
  }

  private async game(id: string, user?: User): Promise<Details> {
    const { record } = await this.ledger.read(id);
    const hasJoined = user !== undefined && viewerOf(record, user) !== null;
    if (!hasJoined) freeSeatIn(record);
    const { kind, rated, clock } = record;
    return {
      host: creatorOf(record)?.username ?? null,
      name: null,
      kind,
      clock: clock && { seconds: clock.seconds, increment: clock.increment },
      rated,
      hasJoined,
    };
  }

  private async tournament(id: string, user?: User): Promise<Details> {
    const { sql } = this.database;
    const tournament = await tournamentWithId(sql, id);
    const hasJoined = user !== undefined && (await hasJoinedTournament(sql, user.id, id));
    if (!hasJoined) checkOpen(tournament);
    const { organiser, name, kind, clock } = tournament;
    return { host: organiser, name, kind, clock, rated: false, hasJoined };
  }
}

type Details = Omit<Invitation, 'sort' | 'id' | 'admitsGuests'>;
