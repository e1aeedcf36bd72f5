import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Tagged } from '../engine/rules.ts';
import type { Kinds } from '../play/kinds.ts';
import { FairQueue } from '../store/fair-queue.ts';
import type { MoveTask, ReviewTask } from './worker.ts';

/** At least two, so that there is always one that a busy user does not hold. */
const MOVE_THREADS = Math.min(4, Math.max(2, availableParallelism() - 1));

/** Enough for the main thread to go first. With much more, a busy host would starve the threads. */
const NICENESS = 5;

/** A task takes about a second at most, so only one that hangs comes near this. */
const TIMEOUT_MS = 20_000;

/** A kind's code threw in a thread, or never came back. */
export class TaskFailed extends Error {}

interface ThreadOptions {
  /** A function of worker.ts. */
  name: string;
  threads: number;
  timeoutMs?: number;
}

/** Threads that start on first use, and at which users take turns. */
export class Threads<Task, Result> {
  private readonly pool: Piscina<Task, Result>;
  private readonly queue: FairQueue;
  private readonly timeoutMs: number;

  constructor(kinds: Kinds, options: ThreadOptions, report: (error: unknown) => void) {
    const { name, threads, timeoutMs = TIMEOUT_MS } = options;
    this.timeoutMs = timeoutMs;
    this.queue = new FairQueue(threads, Math.max(1, threads - 1));
    this.pool = new Piscina({
      filename: new URL('../../dist/computer/worker-entry.cjs', import.meta.url).href,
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
   * Calls `work` when the user's turn has come, so that a task is not built while it waits. The
   * signal stops no thread: a task is short, and a new thread would cost the next user more.
   */
  inTurn<T>(
    userId: string,
    signal: AbortSignal,
    work: (run: (task: Task) => Promise<Result>) => Promise<T>,
  ): Promise<T> {
    const run = (task: Task): Promise<Result> => {
      signal.throwIfAborted();
      return this.run(task);
    };
    return this.queue.run(userId, () => work(run), signal);
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  /** The timeout ends the thread, and the pool starts another. */
  private async run(task: Task): Promise<Result> {
    const signal = AbortSignal.timeout(this.timeoutMs);
    try {
      return await this.pool.run(task, { signal });
    } catch (cause) {
      if (signal.aborted) throw new TaskFailed(`It gave no answer in ${this.timeoutMs / 1000} s`);
      throw new TaskFailed('It threw an error', { cause });
    }
  }
}

export function moveThreads(
  kinds: Kinds,
  report: (error: unknown) => void,
): Threads<MoveTask, Tagged> {
  return new Threads(kinds, { name: 'chooseAction', threads: MOVE_THREADS }, report);
}

export function reviewThreads(
  kinds: Kinds,
  report: (error: unknown) => void,
): Threads<ReviewTask, object[]> {
  return new Threads(kinds, { name: 'reviewTurns', threads: 1 }, report);
}
