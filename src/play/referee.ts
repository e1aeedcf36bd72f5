import { isDeepStrictEqual } from 'node:util';
import { flaggedSeats } from '../engine/clock.ts';
import { maySee } from '../engine/history.ts';
import type { Random } from '../engine/random.ts';
import type { Seat, Tagged } from '../engine/rules.ts';
import { type Forfeit, ruleAction, ruleForfeit, type Ruling } from '../engine/ruling.ts';
import type { Tail } from '../protocol/game.ts';
import { isProblem, refused } from '../protocol/problem.ts';
import type { Database, Transaction } from '../store/database.ts';
import { overdueGameIds } from '../store/game-lists.ts';
import type { Player } from '../store/game-record.ts';
import { findReceipt, insertReceipt } from '../store/idempotency-keys.ts';
import { admission, approach, dismissal, expiry, resignation } from './call.ts';
import { checkRoomForEvents } from './event-limit.ts';
import { type Game, nameOf, positionOf, seatOf } from './game.ts';
import { type Amendment, type Ledger, StaleGame } from './ledger.ts';
import type { Uptime } from './uptime.ts';

/** A whole round can run out at once, and must not make one long transaction. */
const MOST_FLAGS_AT_ONCE = 16;

/** What lets an action be sent over a line that loses, repeats and delays. */
export interface Guards {
  /** With it, an action that is sent twice counts once. */
  idempotencyKey?: string;
  /** The game's `turns` when the action was chosen. With it, the action is never played later. */
  turns?: number;
}

/** The one path for every action, whether from a form, a POST, a socket, an RPC or the computer. */
export class Referee {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly uptime: Uptime,
    private readonly random: Random,
  ) {}

  /** Resolves with what the action caused, once that is on disk. */
  act(id: string, player: Player, input: unknown, guards: Guards = {}): Promise<Tail> {
    const { idempotencyKey: key, turns } = guards;
    // Waiting behind the game's other work is not the player's time.
    const arrival = this.uptime.playTime();
    return this.ledger.update(id, async (game) => {
      const seat = seatOf(game.record, player);
      const action = game.kind.parseAction(input);
      const keyName = key === undefined ? undefined : { gameId: id, seat, key };

      const earlier = keyName && (await findReceipt(this.database.sql, keyName));
      if (earlier && !isDeepStrictEqual(earlier.action, action)) {
        throw refused('key-reused', 'That idempotency key was used for another action');
      }
      // Another node may have taken the same request since this one loaded the game.
      if (earlier && earlier.after > game.history.cursor(seat)) throw new StaleGame();
      if (earlier) return game.history.tail(seat, earlier.before, earlier.after);

      if (game.record.clock?.call) await this.admit(game, player);
      await this.checkInPlay(game, arrival);
      if (turns !== undefined) checkTurns(game, turns);
      if (action.type === 'resign' && game.record.clock?.call) {
        await this.resign(game, player);
        return game.history.tail(seat, game.history.cursor(seat));
      }
      const ruling = this.rule(game, seat, action);
      const before = game.history.cursor(seat);
      const after = before + ruling.events.filter((e) => maySee(game.rules, seat, e)).length;
      const keepReceipt =
        keyName &&
        ((transaction: Transaction) =>
          insertReceipt(transaction, keyName, { action, before, after }, this.uptime.now()));
      if (ruling.events.length > 0)
        await this.ledger.commit(game, { ruling, arrival, also: keepReceipt });
      else if (keepReceipt) await this.database.write(keepReceipt);
      return game.history.tail(seat, before, after);
    });
  }

  /** Within `Ledger.update`: refuses if the game has ended, or its flag has just fallen. */
  async checkInPlay(game: Game, playTime?: number): Promise<void> {
    await this.checkClock(game, playTime);
    if (game.record.result) throw refused('game-over', 'This game has ended');
  }

  /** Within `Ledger.update`: resigns for the player, unless the game has ended already. */
  resign(game: Game, player: Player): Promise<void> {
    return this.amend(game, player, resignation);
  }

  /** The same for one whom an organiser has removed. It is not their doing, nor on their record. */
  dismiss(game: Game, player: Player): Promise<void> {
    return this.amend(game, player, dismissal);
  }

  /** Within `Ledger.update`: the player has come to a tournament game. */
  admit(game: Game, player: Player): Promise<void> {
    return this.amend(game, player, admission);
  }

  /** Within `Ledger.update`: the player has seen it on the tournament's page. */
  approach(game: Game, player: Player): Promise<void> {
    return this.amend(game, player, approach);
  }

  /** Ends the games whose time has run out, whether or not anyone is watching. */
  async flagOverdueGames(): Promise<void> {
    const playTime = this.uptime.playTime();
    const ids = await overdueGameIds(this.database.sql, playTime);
    const flag = (id: string): Promise<unknown> =>
      unlessDeleted(this.ledger.update(id, (game) => this.checkClock(game, playTime)));
    while (ids.length > 0) await Promise.all(ids.splice(0, MOST_FLAGS_AT_ONCE).map(flag));
  }

  private async amend(
    game: Game,
    player: Player,
    decide: (game: Game, seat: Seat) => Amendment | null,
  ): Promise<void> {
    await this.checkClock(game);
    const amendment = game.record.result ? null : decide(game, seatOf(game.record, player));
    if (amendment) await this.ledger.commit(game, amendment);
  }

  private async checkClock(game: Game, playTime = this.uptime.playTime()): Promise<void> {
    const { clock } = game.record;
    if (clock?.call && playTime >= clock.call.until) {
      await this.ledger.commit(game, await expiry(this.database.sql, game, clock.call, playTime));
    }
    const losers = clock ? flaggedSeats(clock, playTime) : [];
    if (losers.length > 0)
      await this.ledger.commit(game, { ruling: this.forfeit(game, losers, 'timeout') });
  }

  private forfeit(game: Game, losers: Seat[], reason: Forfeit['reason']): Ruling {
    const { rules, record } = game;
    const binding = record.tournamentId !== null;
    return ruleForfeit(rules, positionOf(game), { losers, reason, binding, random: this.random });
  }

  private rule(game: Game, seat: Seat, action: Tagged): Ruling {
    if (action.type === 'resign') return this.forfeit(game, [seat], 'resignation');
    const context = { random: this.random, names: game.record.seats.map(nameOf) };
    const ruling = ruleAction(game.rules, positionOf(game), seat, action, context);
    if ('code' in ruling) throw refused(ruling.code, ruling.message);
    checkRoomForEvents(game, seat, ruling);
    return ruling;
  }
}

/** For work on a list of games, any of which may be deleted meanwhile. */
export async function unlessDeleted<T>(work: Promise<T>): Promise<T | null> {
  try {
    return await work;
  } catch (error) {
    if (isProblem(error, 'unknown-game')) return null;
    throw error;
  }
}

export function checkTurns({ record }: Game, turns: number): void {
  if (turns === record.turns) return;
  const detail = `Too late: that was chosen for turn ${turns + 1}, and the game is at turn ${record.turns + 1}`;
  throw refused('too-late', detail);
}
