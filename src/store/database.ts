import { setTimeout as sleep } from 'node:timers/promises';
import { Commit, type Transaction, type Write } from './commit.ts';
import type { Append, Driver, Sql } from './driver.ts';
import { type Allowed, checkFormat, migrate } from './migrations.ts';
import { type Notice, Notices } from './notices.ts';
import { WriteQueue } from './write-queue.ts';

export type { Transaction };

type Work<T> = (transaction: Transaction) => T | Promise<T>;

const STUCK_AFTER_MS = 250;
const LOCK_RETRY_MS = 5;
const LONGEST_LOCK_WAIT_MS = 5000;

export class Database {
  readonly notices = new Notices();
  /** Told how many writes each transaction held. */
  onCommit?: (writes: number) => void;
  /** Apart, so that neither a move nor a beat waits for the round trips and locks of other work. */
  private readonly queues = { appends: this.queue(), urgent: this.queue(), others: this.queue() };
  private isDown = false;

  private constructor(readonly driver: Driver) {}

  static async open(driver: Driver, allowed: Allowed): Promise<Database> {
    const database = new Database(driver);
    try {
      await checkFormat(driver, allowed);
      await migrate(driver);
      await driver.start(database.notices);
    } catch (error) {
      await driver.close();
      throw error;
    }
    return database;
  }

  /** For reading. Inside `write`, use the transaction's own `sql`: this one would wait for it. */
  get sql(): Sql {
    return this.driver.sql;
  }

  /**
   * Resolves once the work is on disk. Writes that come together share a transaction, and
   * so one fsync. If one fails the others are run again, so `work` must touch only the database.
   */
  write<T>(work: Work<T>): Promise<T> {
    return enqueue(this.queues.others, work);
  }

  /** The same for a short write that must not wait for the others, nor hold a lock while they run. */
  writeApart<T>(work: Work<T>): Promise<T> {
    return enqueue(this.queues.urgent, work);
  }

  /**
   * Resolves once the change is on disk, with whatever `work` must stand or fall with it. Fails with
   * `StaleGame` if the stored game is not at the revision before it, which harms no other write.
   */
  append(append: Append, work?: Work<unknown>): Promise<unknown> {
    return enqueue(work ? this.queues.others : this.queues.appends, work, append);
  }

  /** For a notice that stands for nothing stored, and that it does no harm to lose. */
  announce(notice: Notice): void {
    this.write((transaction) => transaction.announce(notice)).catch(() => undefined);
  }

  /** Whether a write made now would have to wait, or would fail, through no fault of its own. */
  isStuck(): boolean {
    return (
      this.isDown || Object.values(this.queues).some((queue) => queue.busyMs() > STUCK_AFTER_MS)
    );
  }

  async close(): Promise<void> {
    const queues = Object.values(this.queues);
    // One write may lead to the next, in another queue.
    while (queues.some(({ drained }) => drained !== null)) {
      for (const queue of queues) await queue.drained;
    }
    await this.driver.close();
  }

  private queue(): WriteQueue<Write> {
    return new WriteQueue((group) => this.commit(group, performance.now()));
  }

  private async commit(group: Write[], begunAt: number): Promise<void> {
    const commit = new Commit(this.driver, group);
    try {
      await commit.run();
    } catch (error) {
      return this.recover(error, group, commit, begunAt);
    }
    this.isDown = false;
    this.onCommit?.(group.length);
    commit.finish();
    this.deliver(commit.notices());
  }

  private deliver(notices: Notice[]): void {
    for (const notice of notices) this.notices.deliver(notice, true);
  }

  private async recover(
    error: unknown,
    group: Write[],
    commit: Commit,
    begunAt: number,
  ): Promise<void> {
    const diagnosis = this.driver.diagnose(error);
    if (diagnosis === 'deadlock') return this.commit(group, begunAt);
    if (diagnosis === 'locked' && performance.now() - begunAt < LONGEST_LOCK_WAIT_MS) {
      await sleep(LOCK_RETRY_MS);
      return this.commit(group, begunAt);
    }
    if (diagnosis === 'outage' || diagnosis === 'locked') {
      this.isDown = true;
      if (this.driver.shared && commit.isSent) {
        // Its answer was lost, so it may have gone through, or may yet. A needless notice does no harm.
        this.driver.disownBroadcasts();
        this.deliver(commit.notices());
      }
      for (const write of group) write.fail(error);
      return;
    }
    // If a statement that they share has failed, halving the group finds whose row it was.
    const culprit = group.length === 1 ? group[0] : commit.running;
    culprit?.fail(error);
    const place = culprit ? group.indexOf(culprit) : group.length >> 1;
    // Apart from each other and from newcomers, so that a stream of refusals cannot starve them.
    for (const part of [group.slice(0, place), group.slice(culprit ? place + 1 : place)]) {
      if (part.length > 0) await this.commit(part, begunAt);
    }
  }
}

function enqueue<T>(queue: WriteQueue<Write>, work?: Work<T>, append?: Append): Promise<T> {
  return new Promise((succeed, fail) => {
    const write: Write<T> = { append, work, succeed, fail };
    queue.add(write);
  });
}
