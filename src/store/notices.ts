import type { Seat } from '../engine/rules.ts';
import type { News } from '../shapes/live.ts';

/** A sign to look at the database again. It reaches every node once its transaction is on disk. */
export type Notice =
  // The key is the game's id. With no revision, it was deleted, or a player has come or gone.
  | { topic: 'game'; key: string; revision?: number }
  | { topic: 'review'; key: string }
  | { topic: 'presence'; key: string; seat: Seat; until: number }
  // The key is the player's id.
  | { topic: 'news'; key: string; news: News }
  | { topic: 'credentials'; key: string }
  | { topic: 'user'; key: string }
  // The key is the tournament's id.
  | { topic: 'tournament'; key: string };

export type Topic = Notice['topic'];

/** Gets `null` when notices may have been missed, so that anything may have changed. */
export type Listener = (notice: Notice | null, fromThisNode?: boolean) => void;

export interface Patience {
  seconds: number;
  /** Ends the wait early, when nobody is left to answer. */
  signal?: AbortSignal;
}

export const ANY_KEY = '*';

export class Notices {
  private readonly listeners = new Map<Topic, Map<string, Set<Listener>>>();
  private readonly longPolls = new Set<() => void>();
  private released = false;

  /** Returns the function that stops listening. */
  listen(topic: Topic, key: string, listener: Listener): () => void {
    const byKey = this.listeners.get(topic) ?? new Map<string, Set<Listener>>();
    const listeners = byKey.get(key) ?? new Set();
    this.listeners.set(topic, byKey.set(key, listeners.add(listener)));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) byKey.delete(key);
    };
  }

  /** Listeners to any key go first, so that caches are fresh for the rest. */
  deliver(notice: Notice, fromThisNode = false): void {
    const byKey = this.listeners.get(notice.topic);
    tell(byKey?.get(ANY_KEY), notice, fromThisNode);
    tell(byKey?.get(notice.key), notice, fromThisNode);
  }

  deliverMissed(): void {
    const sets = [...this.listeners.values()].flatMap((byKey) => [...byKey.values()]);
    for (const listener of sets.flatMap((listeners) => [...listeners])) listener(null);
  }

  /** A long poll: looks again after each notice until what it finds is `ready`, or time is up. */
  async waitFor<T>(
    [topic, key]: [Topic, string],
    { seconds, signal }: Patience,
    look: () => Promise<T>,
    ready: (found: T) => boolean,
  ): Promise<T> {
    if (seconds === 0 || this.released) return look();
    let wake = (): void => undefined;
    const wait = { over: false };
    const giveUp = (): void => {
      wait.over = true;
      wake();
    };
    const timer = setTimeout(giveUp, seconds * 1000);
    signal?.addEventListener('abort', giveUp);
    this.longPolls.add(giveUp);
    const stopListening = this.listen(topic, key, () => wake());
    try {
      for (;;) {
        const woken = new Promise<void>((resolve) => (wake = resolve));
        const found = await look();
        if (ready(found) || wait.over || signal?.aborted) return found;
        await woken;
        // Nobody is left to answer, and a server that is stopping does not wait for this look.
        if (signal?.aborted) return found;
      }
    } finally {
      stopListening();
      clearTimeout(timer);
      this.longPolls.delete(giveUp);
      signal?.removeEventListener('abort', giveUp);
    }
  }

  /** Answers every long poll now, and holds no more. */
  release(): void {
    this.released = true;
    for (const giveUp of this.longPolls) giveUp();
  }
}

function tell(listeners: Set<Listener> | undefined, notice: Notice, fromThisNode: boolean): void {
  if (listeners) for (const listener of listeners) listener(notice, fromThisNode);
}
