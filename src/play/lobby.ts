import type { Accounts } from '../accounts/accounts.ts';
import { checkNotGuest, ratedNeedsAccount } from '../accounts/guests.ts';
import { isComputer } from '../accounts/usernames.ts';
import type { Seat } from '../engine/rules.ts';
import { ruleSeating } from '../engine/ruling.ts';
import type { NewGame } from '../protocol/game.ts';
import { isGuest } from '../protocol/guest-name.ts';
import { malformed, Problem, refused } from '../protocol/problem.ts';
import type { Database } from '../store/database.ts';
import { abandonedGames } from '../store/expiry.ts';
import { loneGameIds, unfinishedGameIds } from '../store/game-lists.ts';
import type { GameRecord, Player } from '../store/game-record.ts';
import { oweResignation } from '../store/missing-kinds.ts';
import { deleteUser, type User } from '../store/users.ts';
import { republishTournaments } from '../tournaments/change.ts';
import { checkComputerCanPlay } from './computer-of.ts';
import type { GameStarter } from './game-starter.ts';
import { type Game, positionOf, viewerOf } from './game.ts';
import { handOf } from './hand.ts';
import type { Kinds } from './kinds.ts';
import type { Ledger } from './ledger.ts';
import { checkTurns, ifPlayable, type Referee, unlessDeleted } from './referee.ts';
import { opponentsIn } from './terms.ts';
import { whenUnplayable } from './unplayable.ts';

/** Coming and going: creating a game, taking a seat, deleting a game, leaving for good. */
export class Lobby {
  constructor(
    private readonly database: Database,
    private readonly kinds: Kinds,
    private readonly accounts: Accounts,
    private readonly gameStarter: GameStarter,
    private readonly ledger: Ledger,
    private readonly referee: Referee,
  ) {}

  /** Returns the new game's id. */
  async create(creator: Player, request: NewGame): Promise<string> {
    const kind = this.kinds.named(request.kind);
    const options = kind.parseOptions(request.options);
    const others: (Player | null)[] = [];
    for (const name of opponentsIn(kind, request)) {
      const opponent = name === null ? null : await this.accounts.named(name);
      if (opponent) checkOpponent(opponent, creator, others);
      others.push(opponent);
    }
    const { clock, rated, seat = 0 } = request;
    const seats = others.toSpliced(seat, 0, creator);
    const terms = { options, clock, rated, public: request.public };
    const draft = { ...terms, kind: kind.id, seats, creatorId: creator.id };
    return (await this.database.write((transaction) => this.gameStarter.deal(transaction, draft)))
      .id;
  }

  takeSeat(id: string, player: Player, seat: Seat): Promise<void> {
    return this.ledger.update(id, (game) => this.seat(game, player, seat));
  }

  /** Does nothing for someone who has a seat. */
  takeFreeSeat(id: string, player: Player): Promise<void> {
    return this.ledger.update(id, (game) =>
      this.seat(game, player, viewerOf(game.record, player) ?? freeSeatIn(game.record)),
    );
  }

  /** The creator gives a free seat to the computer. To name oneself is to take the seat. */
  async giveSeat(id: string, giver: Player, seat: Seat, username: string): Promise<void> {
    const player = await this.accounts.named(username);
    if (player.id === giver.id) return this.takeSeat(id, giver, seat);
    if (!isComputer(player)) {
      throw malformed('username must name the computer, since people take their own seats');
    }
    return this.ledger.update(id, (game) => {
      checkCreator(game.record, giver, 'give a seat to the computer');
      checkComputerCanPlay(game.kind, game.record.options, [player]);
      return this.seat(game, player, seat);
    });
  }

  /** With `turns`, it refuses a game that has moved on since the player saw it. */
  delete(id: string, player: Player, turns?: number): Promise<void> {
    const check = (record: GameRecord): void => {
      checkCreator(record, player, 'delete it');
      if (turns !== undefined) checkTurns(record, turns);
    };
    const deleting = this.ledger.update(id, async (game) => {
      check(game.record);
      if (owesResult(game.record)) await this.referee.concede(game, player);
      await this.ledger.erase(game.record);
    });
    return whenUnplayable(deleting, (refusal) =>
      this.ledger.updateRecord(id, (record) => {
        check(record);
        if (owesResult(record) && record.turns > 0) throw refusal;
        return this.ledger.erase(record);
      }),
    );
  }

  /** Resigns the user's games and deletes the account. Opponents keep theirs, without the name. */
  async removeUser(user: User): Promise<void> {
    // Once while the user can still lose rating, and again for any game made in the meantime.
    await this.resignAll(user);
    await this.database.write(async (transaction) => {
      await deleteUser(transaction.sql, user.id);
      await republishTournaments(transaction, user.id);
      transaction.announce({ topic: 'user', key: user.id });
      transaction.announce({ topic: 'credentials', key: user.id });
    });
    await this.resignAll(user);
    for (const id of await loneGameIds(this.database.sql, user.id, handOf(user).id)) {
      await unlessDeleted(this.ledger.updateRecord(id, (record) => this.ledger.erase(record)));
    }
  }

  async deleteAbandonedGames(now: number): Promise<void> {
    for (const { id, revision } of await abandonedGames(this.database.sql, now)) {
      const eraseIfStillIdle = async (game: Game): Promise<void> => {
        if (game.record.revision === revision) await this.ledger.erase(game.record);
      };
      await ifPlayable(this.ledger.update(id, eraseIfStillIdle));
    }
  }

  private async seat(game: Game, player: Player, seat: Seat): Promise<void> {
    const { seats, listed } = game.record;
    if (seats[seat]?.id === player.id) return;
    if (seat >= seats.length) throw new Problem(404, 'unknown-seat', `There is no seat ${seat}`);
    if (!isComputer(player) && viewerOf(game.record, player) !== null) {
      const held = seats.length === 2 ? 'the other seat' : 'a seat in this game';
      throw refused('already-seated', `You already have ${held}`);
    }
    // The seats of a game between players with no account are not for users.
    if (seats[seat] || (!listed && player.username !== null)) {
      throw refused('seat-taken', 'Someone else has taken that seat');
    }
    if (game.record.rated && isGuest(player)) throw ratedNeedsAccount();
    await this.referee.checkInPlay(game);
    const ruling = ruleSeating(game.rules, positionOf(game), seat);
    await this.ledger.commit(game, { ruling, fields: { seats: seats.with(seat, player) } });
  }

  /** A game that cannot be played here is left for a server that hosts its kind. */
  private async resignAll(user: User): Promise<void> {
    for (const id of await unfinishedGameIds(this.database.sql, user.id)) {
      const resigning = this.ledger.update(id, (game) => this.referee.resign(game, user));
      const owe = (): Promise<void> =>
        this.database.write(({ sql }) => oweResignation(sql, id, user.id));
      await unlessDeleted(whenUnplayable(resigning, owe));
    }
  }
}

/** The first free seat. It refuses a game that has none, or is over. */
export function freeSeatIn({ result, seats }: GameRecord): Seat {
  if (result) throw refused('game-over', 'That game is over.');
  if (seats.includes(null)) return seats.indexOf(null);
  throw refused('seat-taken', 'Someone else has taken the last seat. Ask for a new game.');
}

function checkOpponent(opponent: User, creator: Player, others: (Player | null)[]): void {
  checkNotGuest(opponent);
  if (opponent.id === creator.id) throw refused('own-opponent', 'You cannot play against yourself');
  if (!isComputer(opponent) && others.some((other) => other?.id === opponent.id)) {
    throw refused('already-seated', `${opponent.username} can have only one seat`);
  }
}

function checkCreator({ creatorId }: GameRecord, player: Player, deed: string): void {
  if (creatorId === player.id) return;
  throw new Problem(403, 'not-creator', `Only the creator of a game may ${deed}`);
}

/** Deleting must not spare the creator a loss to a stranger, or one that counts for a rating. */
function owesResult(record: GameRecord): boolean {
  return !record.result && (record.rated || record.public);
}
