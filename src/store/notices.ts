import type { Writable } from 'node:stream';
import { type Static, Type } from 'typebox';
import { News } from '../protocol/live.ts';
import type { Change, GameRecord } from './game-record.ts';

const key = Type.String();
const count = Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER });

/** A whole change, secrets too, and what it does to its game's record. It is for the ledger alone. */
export interface CarriedChange extends Change {
  fields: Partial<GameRecord>;
}

const carriedChange = Type.Unsafe<CarriedChange>(
  Type.Object({
    at: Type.Number(),
    events: Type.Array(Type.Object({ type: Type.String() })),
    seat: Type.Union([count, Type.Null()]),
    key: Type.Union([key, Type.Null()]),
    fields: Type.Object({}),
  }),
);

/** A sign to look at the database again. It reaches every node once its transaction is on disk. */
export const Notice = Type.Union([
  // The key is the game's id. With no revision, it was deleted, or a player has come or gone.
  Type.Object({
    topic: Type.Literal('game'),
    key,
    revision: Type.Optional(count),
    change: Type.Optional(carriedChange),
  }),
  Type.Object({ topic: Type.Literal('review'), key }),
  Type.Object({ topic: Type.Literal('presence'), key, seat: count, lastsMs: count }),
  // The key is the player's id.
  Type.Object({ topic: Type.Literal('news'), key, news: News, revision: Type.Optional(count) }),
  // With no `endedId`, any of the user's sessions and tokens may have ended.
  Type.Object({ topic: Type.Literal('credentials'), key, endedId: Type.Optional(key) }),
  Type.Object({ topic: Type.Literal('user'), key }),
  Type.Object({ topic: Type.Literal('entrant'), key }),
  // The key is the tournament's id, or the attempt's.
  Type.Object({ topic: Type.Literal('tournament'), key }),
  Type.Object({ topic: Type.Literal('attempt'), key }),
  // The key is the node's id.
  Type.Object({ topic: Type.Literal('beat'), key, playTime: count, isLast: Type.Boolean() }),
]);
export type Notice = Static<typeof Notice>;

export type Topic = Notice['topic'];

/** Gets `null` when notices may have been missed, so that anything may have changed. */
export type Listener = (notice: Notice | null, fromThisNode?: boolean) => void;

export interface WaitOptions {
  seconds: number;
  /** Where the answer goes. Once it is closed, nobody is left to answer. */
  outlet?: Writable;
  /** The request's hold on the main thread, which it gives up between looks. */
  slot?: { leave(): void; enter(): Promise<void> } | null;
}

export const ANY_KEY = '*';

export class Notices {
  private readonly listeners = new Listeners();
  /** Apart, so that `release` wakes only them. */
  private readonly longPolls = new Listeners();
  private released = false;

  /** Returns the function that stops listening. */
  listen(topic: Topic, key: string, listener: Listener): () => void {
    return this.listeners.add(topic, key, listener);
  }

  /** Listeners to any key go first, so that caches are fresh for the rest. */
  deliver(notice: Notice, fromThisNode = false): void {
    this.listeners.tell(ANY_KEY, notice, fromThisNode);
    this.listeners.tell(notice.key, notice, fromThisNode);
    this.longPolls.tell(notice.key, notice, fromThisNode);
  }

  deliverMissed(): void {
    this.listeners.wakeAll();
    this.longPolls.wakeAll();
  }

  /** A long poll: looks again after each notice until what it finds is `ready`, or time is up. */
  async waitFor<T>(
    [topic, key]: [Topic, string],
    { seconds, outlet, slot }: WaitOptions,
    look: () => Promise<T>,
    ready: (found: T) => boolean,
  ): Promise<T> {
    if (seconds === 0) return look();
    let wake = (): void => undefined;
    const wait = { over: false };
    const giveUp = (): void => {
      wait.over = true;
      wake();
    };
    const timer = setTimeout(giveUp, seconds * 1000);
    outlet?.on('close', giveUp);
    const stopListening = this.longPolls.add(topic, key, () => wake());
    try {
      for (;;) {
        const woken = new Promise<void>((resolve) => (wake = resolve));
        const found = await look();
        if (ready(found) || wait.over || this.released || outlet?.destroyed) return found;
        slot?.leave();
        await woken;
        await slot?.enter();
        // Nobody is left to answer, and a server that is stopping does not wait for this look.
        if (outlet?.destroyed) return found;
      }
    } finally {
      stopListening();
      clearTimeout(timer);
      outlet?.off('close', giveUp);
    }
  }

  /** Answers every long poll now, and holds no more. */
  release(): void {
    this.released = true;
    this.longPolls.wakeAll();
  }
}

class Listeners {
  private readonly byTopic = new Map<Topic, Map<string, Set<Listener>>>();

  add(topic: Topic, key: string, listener: Listener): () => void {
    const byKey = this.byTopic.get(topic) ?? new Map<string, Set<Listener>>();
    const listeners = byKey.get(key) ?? new Set();
    this.byTopic.set(topic, byKey.set(key, listeners.add(listener)));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) byKey.delete(key);
    };
  }

  tell(key: string, notice: Notice, fromThisNode: boolean): void {
    const listeners = this.byTopic.get(notice.topic)?.get(key);
    if (listeners) for (const listener of listeners) listener(notice, fromThisNode);
  }

  wakeAll(): void {
    const sets = [...this.byTopic.values()].flatMap((byKey) => [...byKey.values()]);
    for (const listener of sets.flatMap((listeners) => [...listeners])) listener(null);
  }
}
