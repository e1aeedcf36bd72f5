import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Tagged } from '../engine/rules.ts';
import { Queues } from '../store/queues.ts';
import type { Case, Question, Story } from './worker.ts';

/** At least two, so that one long search does not hold up every quick reply. */
const REPLY_THREADS = Math.min(4, Math.max(2, availableParallelism() - 1));

const options = {
  filename: new URL('../../dist/thinking/worker.js', import.meta.url).href,
  minThreads: 0,
  idleTimeout: 10 * 60_000,
  stricterFIFO: true,
  recordTiming: false,
};

/**
 * The worker threads. They start on first use and serve in order of asking, which is fair because
 * a game asks one question at a time. Reviews have a thread of their own, and give way to replies.
 */
export class Thinkers {
  private readonly replies = new Piscina<Question, Tagged>({
    ...options,
    name: 'choose',
    maxThreads: REPLY_THREADS,
  });
  private readonly reviews = new Piscina<Case, object | null>({
    ...options,
    name: 'judge',
    maxThreads: 1,
  });
  private readonly repliesOwed = new Set<Promise<Tagged>>();
  private readonly reviewQueue = new Queues();

  constructor(report: (error: unknown) => void) {
    for (const pool of [this.replies, this.reviews]) pool.on('error', report);
  }

  /** The signal stops the thread in mid-thought. */
  async choose(question: Question, signal: AbortSignal): Promise<Tagged> {
    const reply = this.replies.run(question, { signal });
    this.repliesOwed.add(reply);
    return reply.finally(() => this.repliesOwed.delete(reply));
  }

  /** The story is sent only if the thread does not have it already. */
  judge(question: Case, story: () => Story, signal: AbortSignal): Promise<object> {
    return this.reviewQueue.run('', async () => {
      await Promise.allSettled(this.repliesOwed);
      const verdict =
        (await this.reviews.run(question, { signal })) ??
        (await this.reviews.run({ ...question, story: story() }, { signal }));
      if (!verdict) throw new Error('The reviewer was given the story, and gave no verdict');
      return verdict;
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.replies.destroy(), this.reviews.destroy()]);
  }
}
