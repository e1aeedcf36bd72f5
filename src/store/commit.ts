import { type Append, type Driver, type Sql, StaleGame } from './driver.ts';
import type { Notice } from './notices.ts';

export interface Transaction {
  sql: Sql;
  /** Holds back other transactions that ask for any of the names, on any node, until this one ends. */
  lock(...names: string[]): Promise<void>;
  /** Puts a row off until the group's other work is done. `writeAll` then gets all of its rows. */
  batch<Row>(writeAll: Batch<Row>['writeAll'], row: Row): void;
  /** Delivered once the transaction is on disk, and not at all if it fails. */
  announce(notice: Notice): void;
  /** Called once the transaction is on disk, before anyone hears of it. */
  whenCommitted(apply: () => void): void;
}

export interface Write<T = unknown> {
  /** If it is refused as stale, `work` is not done. */
  append?: Append;
  work?(transaction: Transaction): T | Promise<T>;
  succeed(value: T): void;
  fail(error: unknown): void;
}

interface Batch<Row = unknown> {
  writeAll(transaction: Transaction, rows: Row[]): Promise<void>;
  rows: Row[];
}

/** A statement takes only so many parameters. */
const MOST_ROWS_IN_A_BATCH = 500;

/** One try at putting a group of writes on disk. */
export class Commit {
  /** The write whose own work is running, and so is to blame for an error. */
  running: Write | null = null;
  /** From then on, the group may be stored even if no answer comes. */
  isSent = false;
  private stale: ReadonlySet<Append> = new Set();
  private readonly appends: Append[] = [];
  private readonly announced: Notice[] = [];
  private readonly effects: (() => void)[] = [];
  private readonly values = new Map<Write, unknown>();
  private readonly batches = new Map<unknown, Batch>();

  constructor(
    private readonly driver: Driver,
    private readonly group: readonly Write[],
  ) {
    for (const { append } of group) if (append) this.appends.push(append);
  }

  async run(): Promise<void> {
    if (this.group.some((write) => write.work !== undefined)) {
      return this.driver.sql.transaction().execute((sql) => this.transact(sql));
    }
    this.stale = await this.driver.commitAppends(this.appends, () => (this.isSent = true));
  }

  /** Once it is on disk: lets memory follow, and answers each write. */
  finish(): void {
    for (const append of this.appends) if (!this.stale.has(append)) append.whenCommitted();
    for (const apply of this.effects) apply();
    for (const write of this.group) {
      if (this.isRefused(write)) write.fail(new StaleGame());
      else write.succeed(this.values.get(write));
    }
  }

  notices(): Notice[] {
    const notices: Notice[] = [];
    for (const append of this.appends) if (!this.stale.has(append)) notices.push(...append.notices);
    return notices.concat(this.announced);
  }

  private async transact(sql: Sql): Promise<void> {
    const transaction = this.transactionOn(sql);
    if (this.appends.length > 0) this.stale = await this.driver.append(sql, this.appends);
    for (const write of this.group) {
      if (this.isRefused(write)) continue;
      this.running = write;
      this.values.set(write, await write.work?.(transaction));
    }
    this.running = null;
    for (const batch of this.batches.values()) {
      while (batch.rows.length > 0) {
        await batch.writeAll(transaction, batch.rows.splice(0, MOST_ROWS_IN_A_BATCH));
      }
    }
    await this.driver.broadcast(sql, this.notices());
    this.isSent = true;
  }

  private transactionOn(sql: Sql): Transaction {
    return {
      sql,
      lock: (...names) => this.driver.lock(sql, ...names),
      batch: (writeAll, row) => {
        const batch: Batch = this.batches.get(writeAll) ?? { writeAll, rows: [] };
        batch.rows.push(row);
        this.batches.set(writeAll, batch);
      },
      announce: (notice) => this.announced.push(notice),
      whenCommitted: (apply) => this.effects.push(apply),
    };
  }

  private isRefused({ append }: Write): boolean {
    return append !== undefined && this.stale.has(append);
  }
}
