import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { History } from '../engine/history.ts';
import type { Seat } from '../engine/rules.ts';
import { foldEvents } from '../engine/ruling.ts';
import { unknownGame } from '../protocol/problem.ts';
import { readChanges } from '../store/changes.ts';
import type { Sql } from '../store/driver.ts';
import type { Change, GameRecord } from '../store/game-record.ts';
import { findGame, findRevision } from '../store/games.ts';
import { isId } from '../store/ids.ts';
import type { Game } from './game.ts';
import type { Kinds } from './kinds.ts';
import type { GuardedKind, RuleGuard } from './rule-guard.ts';

/** An idempotency key counts as an event. */
const MOST_CACHED_EVENTS = 250_000;
/** An ended game is seldom read for long, so a few hundred are enough to keep. */
const LEAST_WEIGHT_WHEN_ENDED = 500;
/** A long game is loaded in slices, between which other work runs. */
const CHANGES_A_SLICE = 500;

/** The games in memory, each as it was stored at some revision. Only the ledger uses it. */
export class GameCache {
  private readonly games = new LRUCache<string, Game>({
    maxSize: MOST_CACHED_EVENTS,
    sizeCalculation: weightOf,
  });
  private sweeps = 0;

  constructor(
    private readonly sql: Sql,
    private readonly kinds: Kinds,
    private readonly guard: RuleGuard,
  ) {}

  get(id: string): Game | undefined {
    return this.games.get(id);
  }

  drop(id: string): void {
    this.games.delete(id);
  }

  dropWhere(isStale: (record: GameRecord) => boolean): void {
    this.sweeps += 1;
    for (const [id, { record }] of [...this.games]) if (isStale(record)) this.drop(id);
  }

  /** Moves the game on by a change that is on disk. */
  advance(game: Game, record: GameRecord, state: unknown, change: Change): void {
    const weight = weightOf(game);
    game.record = record;
    game.state = state;
    remember(game, record.revision, change);
    // The cache weighs only what is new to it. If the game is gone, it was dropped as stale.
    if (weightOf(game) > weight && this.games.delete(record.id)) this.games.set(record.id, game);
  }

  async isCurrent({ id, revision }: GameRecord): Promise<boolean> {
    return revision === (await findRevision(this.sql, id));
  }

  async findRecord(id: string): Promise<GameRecord> {
    const record = isId(id) ? await findGame(this.sql, id) : undefined;
    if (!record) throw unknownGame();
    return record;
  }

  /** The game as it is stored now. Reads only what memory lacks. */
  async load(id: string): Promise<Game> {
    const cached = this.games.get(id);
    if (cached && (await this.isCurrent(cached.record))) return cached;
    this.drop(id);
    const { sweeps } = this;
    const record = await this.findRecord(id);
    const kind = this.guard.around(this.kinds.of(record), record.seats.length);
    // The kind may have gained options since the game was stored.
    record.options = { ...kind.defaults, ...record.options };

    // Others may hold the cached game, so it is moved on only if that takes one slice.
    const lead = cached ? record.revision - cached.record.revision : -1;
    const game = cached && lead >= 0 && lead <= CHANGES_A_SLICE ? cached : unplayed(kind, record);
    for (let known = game === cached ? game.record.revision : -1; known < record.revision;) {
      const last = Math.min(known + CHANGES_A_SLICE, record.revision);
      const changes = await readChanges(this.sql, { ...record, revision: last }, known);
      if (changes.length === 0) throw unknownGame();
      for (const change of changes) {
        game.state = foldEvents(game.rules, game.state, change.events);
        remember(game, ++known, change);
      }
      if (known < record.revision) await setImmediate();
    }
    game.record = record;
    // A sweep that came meanwhile could not drop it, and a player's name may have changed.
    if (sweeps === this.sweeps) this.games.set(id, game);
    return game;
  }
}

/** The revision that the seat's action with that idempotency key made, if there was one. */
export function revisionOfKey({ keys }: Game, seat: Seat, key: string): number | undefined {
  return keys.get(`${seat} ${key}`);
}

function remember(game: Game, revision: number, { at, events, seat, key }: Change): void {
  game.history.append(events, at);
  if (key !== null) game.keys.set(`${seat} ${key}`, revision);
}

/** In events, rounded up to allow for the game's own fields. */
function weightOf({ history, keys, record }: Game): number {
  const weight = 50 * (1 + Math.floor((history.length + keys.size) / 50));
  return record.result ? Math.max(weight, LEAST_WEIGHT_WHEN_ENDED) : weight;
}

function unplayed(kind: GuardedKind, record: GameRecord): Game {
  const { rules } = kind;
  const state = rules.initial(record.options, record.seats.length);
  return { kind, rules, record, history: new History(rules, state), keys: new Map(), state };
}
