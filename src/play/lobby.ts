import type { Accounts } from '../accounts/accounts.ts';
import { range } from '../engine/lists.ts';
import type { Seat } from '../engine/rules.ts';
import { ruleSeating } from '../engine/ruling.ts';
import type { NewGame } from '../protocol/game.ts';
import { malformed, Problem, refused } from '../protocol/problem.ts';
import type { Database } from '../store/database.ts';
import { abandonedGames } from '../store/expiry.ts';
import { loneGameIds, unfinishedGameIds } from '../store/game-lists.ts';
import type { Player } from '../store/game-record.ts';
import { deleteUser, type User } from '../store/users.ts';
import { leaveTournaments } from '../tournaments/change.ts';
import type { GameStarter } from './game-starter.ts';
import { type Game, positionOf, viewerOf } from './game.ts';
import type { Kinds } from './kinds.ts';
import type { Ledger } from './ledger.ts';
import { checkTurns, type Referee, unlessDeleted } from './referee.ts';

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
    const { kind, seat = 0, opponent: opponentName, ...terms } = request;
    const {
      title,
      seats: { min },
      parseOptions,
    } = this.kinds.named(kind);
    const options = parseOptions(request.options);
    if (seat >= min) throw malformed(`seat must be ${range(0, min - 1).join(' or ')}`);
    for (const field of ['opponent', 'clock', 'rated'] as const) {
      if (min === 1 && request[field]) {
        throw malformed(`${field} does not apply to ${title}, which has one player`);
      }
    }

    const opponent = opponentName?.trim() ? await this.accounts.named(opponentName) : null;
    if (opponent?.id === creator.id)
      throw refused('own-opponent', 'You cannot play against yourself');
    const seats = range(0, min - 1).map((each) => (each === seat ? creator : opponent));
    const draft = { ...terms, kind, options, seats, creatorId: creator.id };
    return (await this.database.write((transaction) => this.gameStarter.deal(transaction, draft)))
      .id;
  }

  takeSeat(id: string, player: Player, seat: Seat): Promise<void> {
    return this.ledger.update(id, async (game) => {
      const { seats, listed } = game.record;
      const held = viewerOf(game.record, player);
      if (held === seat) return;
      if (seat >= seats.length) throw new Problem(404, 'unknown-seat', `There is no seat ${seat}`);
      if (held !== null) throw refused('already-seated', 'You already have the other seat');
      // The seats of a game between players with no account are not for users.
      if (seats[seat] || (!listed && player.username !== null)) {
        throw refused('seat-taken', 'Someone else has taken that seat');
      }
      await this.referee.checkInPlay(game);
      const ruling = ruleSeating(game.rules, positionOf(game), seat);
      await this.ledger.commit(game, { ruling, fields: { seats: seats.with(seat, player) } });
    });
  }

  /** With `turns`, it refuses a game that has moved on since the player saw it. */
  delete(id: string, player: Player, turns?: number): Promise<void> {
    return this.ledger.update(id, async (game) => {
      if (game.record.creatorId !== player.id) {
        throw new Problem(403, 'not-creator', 'Only the creator of a game may delete it');
      }
      if (turns !== undefined) checkTurns(game, turns);
      // Deleting must not spare the creator a loss to a stranger, or one that counts for a rating.
      if (game.record.rated || game.record.public) await this.referee.resign(game, player);
      await this.ledger.erase(game);
    });
  }

  /** Resigns the user's games and deletes the account. Opponents keep theirs, without the name. */
  async removeUser(user: User): Promise<void> {
    // Once while the user can still lose rating, and again for any game made in the meantime.
    await this.resignAll(user);
    await this.database.write(async (transaction) => {
      await deleteUser(transaction.sql, user.id);
      await leaveTournaments(transaction, user.id);
      transaction.announce({ topic: 'user', key: user.id });
      transaction.announce({ topic: 'credentials', key: user.id });
    });
    await this.resignAll(user);
    for (const id of await loneGameIds(this.database.sql, user.id)) {
      await unlessDeleted(this.ledger.update(id, (game) => this.ledger.erase(game)));
    }
  }

  async deleteAbandonedGames(now: number): Promise<void> {
    for (const { id, revision } of await abandonedGames(this.database.sql, now)) {
      const eraseIfStillIdle = async (game: Game): Promise<void> => {
        if (game.record.revision === revision) await this.ledger.erase(game);
      };
      await unlessDeleted(this.ledger.update(id, eraseIfStillIdle));
    }
  }

  private async resignAll(user: User): Promise<void> {
    for (const id of await unfinishedGameIds(this.database.sql, user.id)) {
      await unlessDeleted(this.ledger.update(id, (game) => this.referee.resign(game, user)));
    }
  }
}
