import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Tagged } from '../engine/rules.ts';
import type { Kinds } from '../play/kinds.ts';
import { FairQueue } from '../store/fair-queue.ts';
import type { ReviewTask, MoveTask } from './worker.ts';

/** At least two, so that there is always one that a busy user does not hold. */
const REPLY_THREADS = Math.min(4, Math.max(2, availableParallelism() - 1));

/** Enough for the main thread to go first. With much more, a busy host would starve the threads. */
const NICENESS = 5;

/** Threads that start on first use, and at which users take turns. */
export class Threads<Asked, Answer> {
  private readonly pool: Piscina<Asked, Answer>;
  private readonly queue: FairQueue;

  /** `name` is a function of worker.ts. */
  constructor(kinds: Kinds, name: string, threads: number, report: (error: unknown) => void) {
    this.queue = new FairQueue(threads, Math.max(1, threads - 1));
    this.pool = new Piscina({
      filename: new URL('../../dist/computer/worker.js', import.meta.url).href,
      name,
      workerData: Object.fromEntries(kinds.all.map(({ id, scripts }) => [id, scripts])),
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: 10 * 60_000,
      recordTiming: false,
      // Only on Linux is niceness a thread's own. On macOS it would slow the main thread too.
      niceIncrement: process.platform === 'linux' ? NICENESS : 0,
    });
    this.pool.on('error', report);
  }

  /**
   * Calls `work` when the user's turn has come, so that a question is not built while it waits.
   * The signal stops no thread: a thought is short, and a new thread would cost the next user more.
   */
  inTurn<T>(
    userId: string,
    signal: AbortSignal,
    work: (ask: (question: Asked) => Promise<Answer>) => Promise<T>,
  ): Promise<T> {
    const ask = (question: Asked): Promise<Answer> => {
      signal.throwIfAborted();
      return this.pool.run(question);
    };
    return this.queue.run(userId, () => work(ask), signal);
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

export function replyThreads(
  kinds: Kinds,
  report: (error: unknown) => void,
): Threads<MoveTask, Tagged> {
  return new Threads(kinds, 'choose', REPLY_THREADS, report);
}

export function reviewThreads(
  kinds: Kinds,
  report: (error: unknown) => void,
): Threads<ReviewTask, object[]> {
  return new Threads(kinds, 'judge', 1, report);
}
