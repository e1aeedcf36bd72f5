import type { Database } from '../store/database.ts';
import { FairQueue } from '../store/fair-queue.ts';
import { ANY_KEY, type Topic } from '../store/notices.ts';
import { Queues } from '../store/queues.ts';

const USERS_AT_ONCE = 4;

/**
 * Keeps what the server runs moving: tournaments, and attempts at assignments. What is due is
 * stored, and is done in short steps, so any number of nodes may do this at once.
 */
export abstract class Scheduler {
  private readonly queues = new Queues();
  private readonly queued = new Map<string, Promise<void>>();
  /** Users take turns, with one step each. */
  private readonly turns = new FairQueue(USERS_AT_ONCE, 1);

  /** The key of a notice on `topic` is the id of one that may be due. */
  constructor(
    protected readonly database: Database,
    private readonly topic: Topic,
  ) {}

  /** Brings one up to date. All who ask during one run share the next. */
  advance(id: string): Promise<void> {
    const shared = this.queued.get(id);
    if (shared) return shared;
    const run = this.queues.run(id, async () => {
      // Lets the other games that ended in the same commit join this run.
      await new Promise(setImmediate);
      this.queued.delete(id);
      const userId = await this.dueFor(id);
      if (userId) while (await this.turns.run(userId, () => this.step(id)));
    });
    this.queued.set(id, run);
    return run;
  }

  /** Advances each as soon as it changes. Returns the function that stops this. */
  watch(fail: (error: unknown) => void): () => Promise<void> {
    const steps = new Set<Promise<unknown>>();
    const stopListening = this.database.notices.listen(this.topic, ANY_KEY, (notice) => {
      if (!notice) return;
      const step: Promise<unknown> = this.advance(notice.key)
        .catch(fail)
        .then(() => steps.delete(step));
      steps.add(step);
    });
    return async () => {
      stopListening();
      await Promise.all(steps);
    };
  }

  /** Finds what no notice told of: a command's change, or a dead node's work. */
  async sweep(): Promise<void> {
    const due = await this.everyDue();
    await Promise.all(due.map(({ id }) => this.advance(id)));
  }

  protected abstract everyDue(): Promise<{ id: string }[]>;

  /** The user in whose turns its steps are taken, or `undefined` if it has nothing to do. */
  protected abstract dueFor(id: string): Promise<string | undefined>;

  /** Returns whether there is more to do. */
  protected abstract step(id: string): Promise<boolean>;
}
