import { isDeepStrictEqual } from 'node:util';
import { deadlineOf, flaggedSeats, pauseClock, pressClock } from '../engine/clock.ts';
import { maySee } from '../engine/history.ts';
import type { Random } from '../engine/random.ts';
import type { Seat, Tagged } from '../engine/rules.ts';
import {
  type Forfeit,
  leftGame,
  ruleAbort,
  ruleAction,
  ruleForfeit,
  type Ruling,
} from '../engine/ruling.ts';
import type { Tail } from '../protocol/game.ts';
import { isProblem, malformed, refused } from '../protocol/problem.ts';
import { findReceipt } from '../store/changes.ts';
import type { Database } from '../store/database.ts';
import { overdueGameIds } from '../store/game-lists.ts';
import { type GameRecord, isBinding, type Player } from '../store/game-record.ts';
import { checkUnaided } from './attempt-game.ts';
import { admission, approach, dismissal, expiry, resignation } from './call.ts';
import { checkRoomForEvents, checkRoomForKey } from './event-limit.ts';
import { revisionOfKey } from './game-cache.ts';
import { earliestTurnFor, type Game, namesIn, positionOf, seatOf } from './game.ts';
import type { Amendment, Ledger } from './ledger.ts';
import { whenUnplayable } from './unplayable.ts';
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
    return this.ledger.updateFromCache(id, async (game) => {
      const seat = seatOf(game.record, player);
      const action = game.kind.parseAction(input);
      const keyed = key === undefined ? undefined : revisionOfKey(game, seat, key);
      const earlier = keyed && (await this.earlierAnswer(game, keyed, action));
      if (earlier) return earlier;

      if (game.record.clock?.call) await this.admit(game, player);
      await this.checkInPlay(game, arrival);
      if (game.record.outcomes[seat]) throw refused(leftGame.code, leftGame.message);
      // Any turn may change a mind about resigning.
      const earliest = action.type === 'resign' ? undefined : earliestTurnFor(game.record, seat);
      if (turns !== undefined) checkTurns(game.record, turns, earliest);
      if (action.type === 'resign' && game.record.clock?.call) {
        await this.resign(game, player);
        return game.history.tail(seat, game.history.cursor(seat));
      }
      const ruling = this.rule(game, seat, action);
      if (action.type !== 'resign') checkUnaided(game, player, ruling);
      const before = game.history.cursor(seat);
      const after = before + ruling.events.filter((e) => maySee(game.rules, seat, e)).length;
      const receipt = key === undefined ? undefined : { seat, key, action, before, after };
      const { programs } = game.record;
      const isNewProgram = player.program && !programs.includes(seat);
      const fields = isNewProgram ? { programs: [...programs, seat] } : undefined;
      if (ruling.events.length > 0) {
        await this.ledger.commit(game, { ruling, arrival, fields, receipt });
      } else if (receipt) {
        checkRoomForKey(game);
        await this.ledger.commit(game, { receipt });
      }
      return game.history.tail(seat, before, after);
    });
  }

  /** Within `Ledger.update`: refuses if the game has ended, or its flag has just fallen. */
  async checkInPlay(game: Game, playTime?: number): Promise<void> {
    await this.checkClock(game, playTime);
    if (game.record.result) throw refused('game-over', 'This game has ended');
  }

  /** Within `Ledger.update`: resigns for the player, unless they or the game are done already. */
  resign(game: Game, player: Player): Promise<void> {
    return this.amend(game, player, (current, seat) => {
      if (current.record.clock?.call) return resignation(current, seat);
      if (current.record.outcomes[seat]) return null;
      return { ruling: this.forfeit(current, [seat], 'resignation') };
    });
  }

  /** The same, but the game ends even if the others could play on. Those still in it win. */
  async concede(game: Game, player: Player): Promise<void> {
    await this.resign(game, player);
    await this.amend(game, player, (current) => ({
      ruling: ruleForfeit(current.rules, positionOf(current), {
        losers: [],
        reason: 'resignation',
        binding: isBinding(current.record),
      }),
    }));
  }

  /** As `resign`, for one whom an organiser has removed. It is not their doing, nor on their record. */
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

  /** Ends the game with no result, even if it cannot be played. */
  abort(id: string): Promise<void> {
    const aborting = this.ledger.update(id, (game) =>
      this.enforce(game, (current) =>
        current.record.result ? null : { ruling: ruleAbort(current.rules, positionOf(current)) },
      ),
    );
    return whenUnplayable(aborting, () =>
      this.ledger.updateRecord(id, (record) => this.abortWithoutRules(record)),
    );
  }

  /** Stops the clock of a game that cannot be played, so that nobody loses on time. */
  pause(id: string, playTime: number): Promise<void> {
    return this.ledger.updateRecord(id, async (record) => {
      if (record.result || !record.clock || record.clock.paused) return;
      await this.ledger.commitRecord(record, { clock: pauseClock(record.clock, playTime) });
    });
  }

  /** Ends the games whose time has run out, whether or not anyone is watching. */
  async flagOverdueGames(): Promise<void> {
    const playTime = this.uptime.playTime();
    const ids = await overdueGameIds(this.database.sql, playTime);
    const flag = (id: string): Promise<unknown> => {
      const flagging = this.ledger.update(id, (game) => this.checkClock(game, playTime));
      return unlessDeleted(whenUnplayable(flagging, () => this.pause(id, playTime)));
    };
    while (ids.length > 0) await Promise.all(ids.splice(0, MOST_FLAGS_AT_ONCE).map(flag));
  }

  private async earlierAnswer(game: Game, revision: number, action: Tagged): Promise<Tail | null> {
    const receipt = await findReceipt(this.database.sql, game.record, revision, this.uptime.now());
    if (!receipt) return null;
    if (!isDeepStrictEqual(receipt.action, action)) {
      throw refused('key-reused', 'That idempotency key was used for another action');
    }
    return game.history.tail(receipt.seat, receipt.before, receipt.after);
  }

  private async amend(
    game: Game,
    player: Player,
    decide: (game: Game, seat: Seat) => Amendment | null,
  ): Promise<void> {
    await this.checkClock(game);
    if (game.record.result) return;
    const seat = seatOf(game.record, player);
    await this.enforce(game, (current) => decide(current, seat));
  }

  private async checkClock(game: Game, playTime = this.uptime.playTime()): Promise<void> {
    const { clock } = game.record;
    const deadline = clock && deadlineOf(clock);
    if (!clock || deadline === null || playTime < deadline) return;
    await this.enforce(game, (current) => {
      if (clock.call) return expiry(this.database.sql, current, clock.call, playTime);
      const ruling = this.forfeit(current, flaggedSeats(clock, playTime), 'timeout');
      // Those who play on do not pay for the time that it took to notice.
      return { ruling, arrival: ruling.result ? undefined : deadline };
    });
  }

  /** For a change that nobody could be refused. If the rules fail on it, the game ends without them. */
  private async enforce(
    game: Game,
    decide: (game: Game) => Amendment | null | Promise<Amendment>,
  ): Promise<void> {
    try {
      const amendment = await decide(game);
      if (amendment) await this.ledger.commit(game, amendment);
    } catch (error) {
      if (!isProblem(error, 'rules-failed')) throw error;
      const evolve = (state: unknown): unknown => state;
      const rules = { ...game.rules, evolve, playOnWithout: undefined, reveal: undefined };
      const amendment = await decide({ ...game, rules });
      if (amendment) await this.ledger.commit(game, { ...amendment, forced: true });
    }
  }

  private async abortWithoutRules(record: GameRecord): Promise<void> {
    if (record.result) return;
    const result = { winner: null, reason: 'aborted' } as const;
    const outcomes = record.outcomes.map(() => null);
    const stopped = record.clock && pressClock(record.clock, this.uptime.playTime(), [], []);
    const clock = stopped && { ...stopped, call: undefined };
    const fields = { result, outcomes, clock, awaiting: [], awaitedSince: null };
    await this.ledger.commitRecord(record, fields, [{ type: 'ended', ...result }]);
  }

  private forfeit(game: Game, losers: Seat[], reason: Forfeit['reason']): Ruling {
    const { seats, creatorId } = game.record;
    // A game that is still looking for players is called off when its creator leaves.
    const isCalledOff =
      seats.includes(null) && losers.some((seat) => seats[seat]?.id === creatorId);
    const random = isCalledOff ? undefined : this.random;
    const binding = isBinding(game.record);
    return ruleForfeit(game.rules, positionOf(game), { losers, reason, binding, random });
  }

  private rule(game: Game, seat: Seat, action: Tagged): Ruling {
    if (action.type === 'resign') return this.forfeit(game, [seat], 'resignation');
    const context = { random: this.random, names: namesIn(game.record) };
    const ruling = ruleAction(game.rules, positionOf(game), seat, action, context);
    if ('code' in ruling) {
      const { code, message } = ruling;
      throw code === 'malformed' ? malformed(message) : refused(code, message);
    }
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

/** The same, and it passes over a game whose kind is not hosted or whose rules fail. */
export function ifPlayable<T>(work: Promise<T>): Promise<T | null> {
  return whenUnplayable(unlessDeleted(work), () => null);
}

export function checkTurns(record: GameRecord, turns: number, earliest = record.turns): void {
  if (turns >= earliest && turns <= record.turns) return;
  const detail = `Too late: that was chosen for turn ${turns + 1}, and the game is at turn ${record.turns + 1}`;
  throw refused('too-late', detail);
}
