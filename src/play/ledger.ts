import type { CommonEvent } from '../engine/rules.ts';
import { foldEvents, type Ruling } from '../engine/ruling.ts';
import { isProblem, Problem } from '../protocol/problem.ts';
import { settle } from '../ranking/settle.ts';
import { appendRow, type Receipt } from '../store/changes.ts';
import type { Database, Transaction } from '../store/database.ts';
import { StaleGame } from '../store/driver.ts';
import { type GameRecord, nextRevision } from '../store/game-record.ts';
import { deleteGame, isMilestone, saveMilestone } from '../store/games.ts';
import { ANY_KEY, type CarriedChange } from '../store/notices.ts';
import { Queues } from '../store/queues.ts';
import { announce, noticesOf, whatChanged } from './announce.ts';
import { GameCache } from './game-cache.ts';
import { type Game, progressAfter } from './game.ts';
import type { Kinds } from './kinds.ts';
import { rehearse } from './rehearse.ts';
import type { RuleGuard } from './rule-guard.ts';
import type { Uptime } from './uptime.ts';

const MOST_ATTEMPTS = 20;

export interface Amendment {
  ruling?: Ruling;
  /** For an ending that is stored even though the rules fail on it. */
  forced?: boolean;
  /** The play time up to which the running clocks are charged, if it is not now. */
  arrival?: number;
  fields?: Partial<
    Pick<
      GameRecord,
      'seats' | 'absent' | 'programs' | 'clock' | 'rematchOffers' | 'nextGameId' | 'scoreVoided'
    >
  >;
  receipt?: Receipt;
  /** More work that must stand or fall with the change. */
  also?: (transaction: Transaction) => Promise<unknown>;
}

/** The one way to read or change a stored game. Memory is only a cache of the database. */
export class Ledger {
  private readonly queues = new Queues();
  private readonly cache: GameCache;

  constructor(
    private readonly database: Database,
    kinds: Kinds,
    guard: RuleGuard,
    private readonly uptime: Uptime,
  ) {
    this.cache = new GameCache(database.sql, kinds, guard);
    database.notices.listen('user', ANY_KEY, (notice) => {
      this.cache.dropWhere(({ seats }) => !notice || seats.some((each) => each?.id === notice.key));
    });
    database.notices.listen('game', ANY_KEY, (notice, fromThisNode) => {
      if (notice?.topic !== 'game' || fromThisNode) return;
      const { key, revision, change } = notice;
      if (change && revision !== undefined) void this.applyCarried(key, revision, change);
    });
  }

  /** The game with every change that any node has acknowledged, or at least those to `revision`. */
  read(id: string, revision = Infinity): Promise<Game> {
    const game = this.trusted(id) ?? this.recall(id, revision);
    if (game) return Promise.resolve(game);
    return this.queues.run(id, async () => this.recall(id, revision) ?? this.current(id));
  }

  /** The game, if memory has it at this revision or a later one. */
  recall(id: string, revision: number): Game | undefined {
    const game = this.cache.get(id);
    return game && game.record.revision >= revision ? game : undefined;
  }

  /** Gives `step` the game to itself. If another process wrote first, `step` decides again. */
  update<T>(id: string, step: (game: Game) => Promise<T>): Promise<T> {
    return this.exclusively(id, async (isRetry) =>
      step(await (isRetry ? this.cache.load(id) : this.current(id))),
    );
  }

  /**
   * The same with no query first, for a step that writes only by `commit`. The database refuses a
   * change to a stale game, so only a refusal or an answer that came with no change is checked.
   */
  updateFromCache<T>(id: string, step: (game: Game) => Promise<T>): Promise<T> {
    return this.exclusively(id, async (isRetry) => {
      const game = isRetry ? undefined : this.cache.get(id);
      if (!game) return step(await this.cache.load(id));
      const { record } = game;
      try {
        const value = await step(game);
        if (game.record === record) await this.checkCurrent(record);
        return value;
      } catch (error) {
        if (isProblem(error, 'rules-failed')) this.cache.drop(id);
        if (error instanceof Problem && game.record === record) await this.checkCurrent(record);
        throw error;
      }
    });
  }

  /** As `update`, without the game's events, so that it needs no rules. */
  updateRecord<T>(id: string, step: (record: GameRecord) => Promise<T>): Promise<T> {
    return this.exclusively(id, async () => step(await this.cache.findRecord(id)));
  }

  /** Within `update`: appends a change. Nobody sees it until it is on disk. */
  async commit(game: Game, amendment: Amendment): Promise<void> {
    const { ruling, forced, arrival, receipt, also } = amendment;
    if (ruling && !forced) rehearse(game, ruling);
    const before = game.record;
    const amended = amendment.fields ? { ...before, ...amendment.fields } : before;
    const progress =
      ruling && progressAfter(game, amended, ruling, this.uptime.playTime(), arrival);
    const fields = amendment.fields ? { ...amendment.fields, ...progress } : (progress ?? {});
    const after = nextRevision(before, fields);
    const at = this.uptime.now();
    const events = ruling?.events ?? [];
    const change = { at, events, seat: receipt?.seat ?? null, key: receipt?.key ?? null, fields };
    const state = ruling ? ruling.state : game.state;

    // Other nodes read new players for themselves, since an account may have changed meanwhile.
    const carried = after.seats === before.seats ? change : undefined;
    const about = ruling || amendment.fields ? whatChanged(before, after) : null;
    const rest = async (transaction: Transaction): Promise<void> => {
      await saveMilestone(transaction, before, after);
      if (ruling?.result) settle(transaction, game.kind, after, state, at);
      await also?.(transaction);
    };
    await this.database.append(
      {
        row: appendRow(after, change, receipt),
        notices: noticesOf(after, about, carried),
        whenCommitted: () => this.cache.advance(game, after, state, change),
      },
      also || isMilestone(before, after) ? rest : undefined,
    );
  }

  /** Within `updateRecord`: appends a change that earns nobody anything. */
  async commitRecord(
    before: GameRecord,
    fields: Partial<GameRecord>,
    events: CommonEvent[] = [],
  ): Promise<void> {
    const after = nextRevision(before, fields);
    await this.database.append(
      {
        row: appendRow(after, { at: this.uptime.now(), events, seat: null, key: null }),
        notices: noticesOf(after, whatChanged(before, after)),
        whenCommitted: () => this.cache.drop(after.id),
      },
      (transaction) => saveMilestone(transaction, before, after),
    );
  }

  /** Within `update` or `updateRecord`: deletes the game and all that belongs to it. */
  erase(record: GameRecord, also?: Amendment['also']): Promise<void> {
    return this.database.write(async (transaction) => {
      if (!(await deleteGame(transaction.sql, record))) throw new StaleGame();
      await also?.(transaction);
      announce(transaction, record, 'deleted');
      transaction.whenCommitted(() => this.cache.drop(record.id));
    });
  }

  private exclusively<T>(id: string, step: (isRetry: boolean) => Promise<T>): Promise<T> {
    return this.queues.run(id, async () => {
      for (let attempt = 1; ; attempt++) {
        try {
          return await step(attempt > 1);
        } catch (error) {
          const isStale = error instanceof StaleGame;
          // Rules that fail may have changed the state that they were given.
          const isRefusal = error instanceof Problem && !isProblem(error, 'rules-failed');
          // A stale game is kept, since the next load catches it up.
          if (!isRefusal && !isStale) this.cache.drop(id);
          const mayRetry = isStale || this.database.driver.diagnose(error) === 'conflict';
          if (!mayRetry || attempt === MOST_ATTEMPTS) throw error;
        }
      }
    });
  }

  /**
   * Takes its place in the game's queue, since another node's reply can come before this node's own
   * commit is confirmed. After a gap it does nothing, and whoever needs the game reads it.
   */
  private async applyCarried(id: string, revision: number, change: CarriedChange): Promise<void> {
    const turn = this.queues.join(id);
    if (turn) await turn;
    try {
      const game = this.cache.get(id);
      if (game?.record.revision !== revision - 1) return;
      const state = foldEvents(game.rules, game.state, change.events);
      this.cache.advance(game, nextRevision(game.record, change.fields), state, change);
    } catch {
      // The rules have a fault, which whoever reads the game will meet.
      this.cache.drop(id);
    } finally {
      this.queues.leave(id);
    }
  }

  private async checkCurrent(record: GameRecord): Promise<void> {
    if (!(await this.cache.isCurrent(record))) throw new StaleGame();
  }

  private async current(id: string): Promise<Game> {
    return this.trusted(id) ?? this.cache.load(id);
  }

  /** The cached game, if no other server can have changed it. */
  private trusted(id: string): Game | undefined {
    return this.database.driver.shared ? undefined : this.cache.get(id);
  }
}
