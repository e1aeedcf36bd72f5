import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { History } from '../engine/history.ts';
import type { CommonEvent } from '../engine/rules.ts';
import { foldEvents, type Ruling } from '../engine/ruling.ts';
import { settle } from '../ranking/settle.ts';
import { isProblem, Problem, unknownGame } from '../protocol/problem.ts';
import type { Database, Transaction } from '../store/database.ts';
import { copyOf, type GameRecord } from '../store/game-record.ts';
import { deleteGame, findGame, findRevision, readChanges, updateGame } from '../store/games.ts';
import { isId } from '../store/ids.ts';
import { ANY_KEY } from '../store/notices.ts';
import { Queues } from '../store/queues.ts';
import { announce, whatChanged } from './announce.ts';
import { type Game, progressAfter } from './game.ts';
import type { Kinds } from './kinds.ts';
import { rehearse } from './rehearse.ts';
import type { GuardedKind, RuleGuard } from './rule-guard.ts';
import type { Uptime } from './uptime.ts';

const MOST_CACHED_EVENTS = 250_000;
/** An ended game is seldom read for long, so a few hundred are enough to keep. */
const LEAST_WEIGHT_WHEN_ENDED = 500;
const MOST_ATTEMPTS = 20;
/** A long game is loaded in slices, between which other work runs. */
const CHANGES_A_SLICE = 500;

export interface Amendment {
  ruling?: Ruling;
  /** For an ending that is stored even though the rules fail on it. */
  forced?: boolean;
  /** The play time up to which the running clocks are charged, if it is not now. */
  arrival?: number;
  fields?: Partial<
    Pick<GameRecord, 'seats' | 'absent' | 'programs' | 'clock' | 'rematchOffers' | 'nextGameId'>
  >;
  /** More work that must stand or fall with the change. */
  also?: (transaction: Transaction) => Promise<unknown>;
}

/** Thrown by a step that finds its game behind the database, so that it runs again. */
export class StaleGame extends Error {}

/** The one way to read or change a stored game. Memory is only a cache of the database. */
export class Ledger {
  private readonly queues = new Queues();
  private readonly cache = new LRUCache<string, Game>({
    maxSize: MOST_CACHED_EVENTS,
    sizeCalculation: weightOf,
  });

  constructor(
    private readonly database: Database,
    private readonly kinds: Kinds,
    private readonly guard: RuleGuard,
    private readonly uptime: Uptime,
  ) {
    database.notices.listen('user', ANY_KEY, (notice) => {
      for (const [id, { record }] of [...this.cache]) {
        const stale = !notice || record.seats.some((player) => player?.id === notice.key);
        if (stale) this.cache.delete(id);
      }
    });
  }

  /** The game with every change that any node has acknowledged, or at least those to `revision`. */
  read(id: string, revision = Infinity): Promise<Game> {
    const game = this.trusted(id);
    if (game) return Promise.resolve(game);
    return this.queues.run(id, async () => this.recall(id, revision) ?? this.load(id));
  }

  /** The game, if memory has it at this revision or a later one. */
  recall(id: string, revision: number): Game | undefined {
    const game = this.cache.peek(id);
    return game && game.record.revision >= revision ? game : undefined;
  }

  /** Gives `step` the game to itself. If another process wrote first, `step` decides again. */
  update<T>(id: string, step: (game: Game) => Promise<T>): Promise<T> {
    return this.exclusively(id, async () => step(this.trusted(id) ?? (await this.load(id))));
  }

  /** The same without the game's events, so that it needs no rules. */
  updateRecord<T>(id: string, step: (record: GameRecord) => Promise<T>): Promise<T> {
    return this.exclusively(id, async () => step(await this.findRecord(id)));
  }

  /** Within `update`: appends a change. Nobody sees it until it is on disk. */
  commit(game: Game, { ruling, forced, arrival, fields, also }: Amendment): Promise<void> {
    if (ruling && !forced) rehearse(game, ruling);
    const before = game.record;
    const after = copyOf(before, before.serial);
    after.revision += 1;
    if (fields) Object.assign(after, fields);
    const playTime = this.uptime.playTime();
    if (ruling) Object.assign(after, progressAfter(game, after, ruling, playTime, arrival));
    const change = { at: this.uptime.now(), events: ruling?.events ?? [] };

    return this.database.write((transaction) => {
      announce(transaction, after, whatChanged(before, after));
      transaction.whenCommitted(() => {
        const weight = weightOf(game);
        game.record = after;
        game.state = ruling ? ruling.state : game.state;
        game.history.append(change.events, change.at);
        // The cache weighs only what is new to it. If the game is gone, it was dropped as stale.
        if (weightOf(game) > weight && this.cache.delete(after.id)) this.cache.set(after.id, game);
      });

      const updating = updateGame(transaction, before, after, change);
      // On SQLite an ordinary move is written by now, with no promise to wait for.
      if (!ruling?.result && !also) return updating;
      return Promise.resolve(updating).then(async () => {
        if (ruling?.result) await settle(transaction, game.kind, after, ruling.state, change.at);
        await also?.(transaction);
      });
    });
  }

  /** Within `updateRecord`: appends a change that earns nobody anything. */
  commitRecord(
    before: GameRecord,
    fields: Partial<GameRecord>,
    events: CommonEvent[] = [],
  ): Promise<void> {
    const after = { ...before, ...fields, revision: before.revision + 1 };
    const change = { at: this.uptime.now(), events };
    return this.database.write((transaction) => {
      announce(transaction, after, whatChanged(before, after));
      transaction.whenCommitted(() => this.cache.delete(after.id));
      return updateGame(transaction, before, after, change);
    });
  }

  /** Within `update` or `updateRecord`: deletes the game and all that belongs to it. */
  erase(record: GameRecord, also?: Amendment['also']): Promise<void> {
    return this.database.write(async (transaction) => {
      if (!(await deleteGame(transaction.sql, record))) throw new StaleGame();
      await also?.(transaction);
      announce(transaction, record, 'deleted');
      transaction.whenCommitted(() => this.cache.delete(record.id));
    });
  }

  private exclusively<T>(id: string, step: () => Promise<T>): Promise<T> {
    return this.queues.run(id, async () => {
      for (let attempt = 1; ; attempt++) {
        try {
          return await step();
        } catch (error) {
          // Rules that fail may have changed the state that they were given.
          const isRefusal = error instanceof Problem && !isProblem(error, 'rules-failed');
          if (!isRefusal) this.cache.delete(id);
          const stale =
            error instanceof StaleGame || this.database.driver.diagnose(error) === 'conflict';
          if (!stale || attempt === MOST_ATTEMPTS) throw error;
        }
      }
    });
  }

  private async findRecord(id: string): Promise<GameRecord> {
    const record = isId(id) ? await findGame(this.database.sql, id) : undefined;
    if (!record) throw unknownGame();
    return record;
  }

  /** The cached game, if no other server can have changed it. */
  private trusted(id: string): Game | undefined {
    return this.database.driver.shared ? undefined : this.cache.get(id);
  }

  private async load(id: string): Promise<Game> {
    const { sql, shared } = this.database.driver;
    const cached = this.cache.get(id);
    if (cached && (!shared || cached.record.revision === (await findRevision(sql, id)))) {
      return cached;
    }
    this.cache.delete(id);
    const record = await this.findRecord(id);
    const kind = this.guard.around(this.kinds.of(record), record.seats.length);
    // The kind may have gained options since the game was stored.
    record.options = { ...kind.defaults, ...record.options };

    // Others may hold the cached game, so it is moved on only if that takes one slice.
    const isNear = cached && record.revision - cached.record.revision <= CHANGES_A_SLICE;
    const game = isNear ? cached : unplayed(kind, record);
    for (let known = isNear ? cached.record.revision : -1; known < record.revision;) {
      const last = Math.min(known + CHANGES_A_SLICE, record.revision);
      const changes = await readChanges(sql, { ...record, revision: last }, known);
      if (changes.length === 0) throw unknownGame();
      for (const { events, at } of changes) {
        game.state = foldEvents(game.rules, game.state, events);
        game.history.append(events, at);
      }
      known = last;
      if (known < record.revision) await setImmediate();
    }
    game.record = record;
    this.cache.set(id, game);
    return game;
  }
}

/** In events, rounded up to allow for the game's own fields. */
function weightOf({ history, record }: Game): number {
  const weight = 50 * (1 + Math.floor(history.length / 50));
  return record.result ? Math.max(weight, LEAST_WEIGHT_WHEN_ENDED) : weight;
}

function unplayed(kind: GuardedKind, record: GameRecord): Game {
  const { rules } = kind;
  const state = rules.initial(record.options, record.seats.length);
  return { kind, rules, record, history: new History(rules, state), state };
}
