import { isComputer } from '../accounts/usernames.ts';
import { ruleAbort } from '../engine/ruling.ts';
import { refused } from '../protocol/problem.ts';
import type { GameRecord, Player } from '../store/game-record.ts';
import { makeId } from '../store/ids.ts';
import type { GameStarter } from './game-starter.ts';
import { creatorOf, type Game, positionOf, seatOf } from './game.ts';
import type { Ledger } from './ledger.ts';

/** Following one game with another on the same terms. */
export class Rematches {
  constructor(
    private readonly gameStarter: GameStarter,
    private readonly ledger: Ledger,
  ) {}

  /** Returns the new game's id once every player has asked. The computer always agrees. */
  offer(id: string, player: Player): Promise<string | null> {
    return this.ledger.update(id, async (game) => {
      const { record } = game;
      const seat = seatOf(record, player);
      if (record.nextGameId) return record.nextGameId;
      checkRematchable(record);

      const rematchOffers = [...record.seats.keys()].filter(
        (each) => each === seat || record.rematchOffers.includes(each),
      );
      const agrees = (seated: Player | null, each: number): boolean =>
        rematchOffers.includes(each) || (seated !== null && isComputer(seated));
      if (record.seats.every(agrees)) return this.succeed(game, rotated(record.seats));

      const isNew = !record.rematchOffers.includes(seat);
      if (isNew) await this.ledger.commit(game, { fields: { rematchOffers } });
      return null;
    });
  }

  /** Withdraws the player's own offer, or declines those of the others. */
  cancel(id: string, player: Player): Promise<void> {
    return this.ledger.update(id, async (game) => {
      const seat = seatOf(game.record, player);
      const offers = game.record.rematchOffers;
      if (offers.length === 0) return;
      const rematchOffers = offers.includes(seat) ? offers.filter((each) => each !== seat) : [];
      await this.ledger.commit(game, { fields: { rematchOffers } });
    });
  }

  /** Within `Ledger.update`: begins the next game, and aborts this one if it is unfinished. */
  async succeed(game: Game, seats: GameRecord['seats']): Promise<string> {
    const { kind, options, clock, rated, result } = game.record;
    const id = makeId();
    const creatorId = creatorOf(game.record)?.id;
    const draft = { id, kind, options, clock, rated, seats, creatorId, public: game.record.public };
    await this.ledger.commit(game, {
      ruling: result ? undefined : ruleAbort(game.rules, positionOf(game)),
      fields: { nextGameId: id, rematchOffers: [] },
      also: (transaction) => this.gameStarter.deal(transaction, draft),
    });
    return id;
  }
}

/** Everyone moves up a seat and the first goes last, so that each begins in turn. */
function rotated(seats: GameRecord['seats']): GameRecord['seats'] {
  return [...seats.slice(1), ...seats.slice(0, 1)];
}

/** `lack` ends the sentence, as in "has no rematch". */
export function checkNotBinding({ tournamentId, attemptId }: GameRecord, lack: string): void {
  if (tournamentId) throw refused('tournament-game', `A tournament game ${lack}`);
  if (attemptId) throw refused('attempt-game', `A game of an assignment ${lack}`);
}

function checkRematchable(record: GameRecord): void {
  const { result, seats } = record;
  if (!result) throw refused('game-not-over', 'A rematch has to wait until the game has ended');
  checkNotBinding(record, 'has no rematch');
  if (seats.length < 2 || !seats.every((player) => player?.username)) {
    const detail =
      seats.length > 2
        ? 'A rematch needs all the same players, and one of the seats has nobody to ask'
        : 'This game has no opponent to ask for a rematch';
    throw refused('no-opponent', detail);
  }
}
