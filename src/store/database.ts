import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt } from '../engine/lists.ts';
import type { Driver, Sql, Statement } from './driver.ts';
import { type Allowed, checkFormat, migrate } from './migrations.ts';
import { type Notice, Notices } from './notices.ts';

export interface Transaction {
  sql: Sql;
  /** For the statements of every move, which cost more to build than to run. */
  run(statements: readonly Statement[]): Promise<void> | undefined;
  /** Holds back other transactions that ask for the same name, on any node, until this one ends. */
  lock(name: string): Promise<void>;
  /** Delivered once the transaction is on disk, and not at all if it fails. */
  announce(notice: Notice): void;
  /** Called once the transaction is on disk, before anyone hears of it. */
  whenCommitted(apply: () => void): void;
}

interface Write<T = unknown> {
  work(transaction: Transaction): T | Promise<T>;
  succeed(value: T): void;
  fail(error: unknown): void;
}

const MOST_GATHERING_TURNS = 4;
const STUCK_AFTER_MS = 250;
const LOCK_RETRY_MS = 5;
const LONGEST_LOCK_WAIT_MS = 5000;

export class Database {
  readonly notices = new Notices();
  /** Told how many writes each transaction held. */
  onCommit?: (writes: number) => void;
  private waiting: Write[] = [];
  private committing: Promise<void> | null = null;
  /** When the group that is being written was begun. */
  private begunAt: number | null = null;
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
  write<T>(work: (transaction: Transaction) => T | Promise<T>): Promise<T> {
    return new Promise((succeed, fail) => {
      const write: Write<T> = { work, succeed, fail };
      this.waiting.push(write);
      this.committing ??= this.drain();
    });
  }

  /** For a notice that stands for nothing stored, and that it does no harm to lose. */
  announce(notice: Notice): void {
    this.write((transaction) => transaction.announce(notice)).catch(() => undefined);
  }

  /** Whether a write made now would have to wait, or would fail, through no fault of its own. */
  isStuck(): boolean {
    return this.isDown || this.waitedMs() > STUCK_AFTER_MS;
  }

  async close(): Promise<void> {
    await this.committing;
    await this.driver.close();
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      await this.gather();
      this.begunAt = performance.now();
      await this.commit(this.waiting.splice(0));
      this.begunAt = null;
    }
    this.committing = null;
  }

  private waitedMs(): number {
    return this.begunAt === null ? 0 : performance.now() - this.begunAt;
  }

  /** Waits a turn of the event loop, and a few more while each brings new writes. */
  private async gather(): Promise<void> {
    for (let turn = 0; turn < MOST_GATHERING_TURNS; turn++) {
      const { length } = this.waiting;
      await new Promise(setImmediate);
      if (this.waiting.length === length) return;
    }
  }

  private async commit(group: Write[]): Promise<void> {
    const notices: Notice[] = [];
    const effects: (() => void)[] = [];
    const values: unknown[] = [];
    let begun = 0;
    try {
      await this.sql.transaction().execute(async (sql) => {
        const transaction: Transaction = {
          sql,
          run: (statements) => this.driver.run(sql, statements),
          lock: (name) => this.driver.lock(sql, name),
          announce: (notice) => notices.push(notice),
          whenCommitted: (apply) => effects.push(apply),
        };
        for (const write of group) {
          begun += 1;
          const value = write.work(transaction);
          values.push(value instanceof Promise ? await value : value);
        }
        await this.driver.broadcast(sql, notices);
      });
    } catch (error) {
      // A commit whose answer was lost may have gone through, and a needless notice does no harm.
      if (this.driver.shared && values.length === group.length) this.deliver(notices);
      return this.recover(error, group, begun > values.length ? values.length : null);
    }
    this.isDown = false;
    this.onCommit?.(group.length);
    for (const apply of effects) apply();
    group.forEach((write, place) => write.succeed(values[place]));
    this.deliver(notices);
  }

  private deliver(notices: Notice[]): void {
    for (const notice of notices) this.notices.deliver(notice, true);
  }

  /** `culprit` is the place in the group of the write that was running, if one was. */
  private async recover(error: unknown, group: Write[], culprit: number | null): Promise<void> {
    const diagnosis = this.driver.diagnose(error);
    if (diagnosis === 'deadlock') return this.commit(group);
    if (diagnosis === 'locked' && this.waitedMs() < LONGEST_LOCK_WAIT_MS) {
      await sleep(LOCK_RETRY_MS);
      return this.commit(group);
    }
    if (diagnosis === 'outage' || culprit === null) {
      this.isDown = true;
      for (const write of group) write.fail(error);
      return;
    }
    itemAt(group, culprit).fail(error);
    // Apart from each other and from newcomers, so that a stream of refusals cannot starve them.
    for (const part of [group.slice(0, culprit), group.slice(culprit + 1)]) {
      if (part.length > 0) await this.commit(part);
    }
  }
}
