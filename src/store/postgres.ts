import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, Kysely, PostgresDialect, sql as raw } from 'kysely';
import pg from 'pg';
import { parseOwnJson } from '../shapes/json.ts';
import type { Diagnosis, Driver } from './driver.ts';
import { makeId } from './ids.ts';
import type { Notice, Notices } from './notices.ts';
import type { Tables } from './schema/index.ts';

const CHANNEL = 'parlour';
const MOST_PAYLOAD_BYTES = 7999;
const PATIENCE_MS = 5000;
const RECONNECT_AFTER_MS = 250;

/** A node skips its own, which it has delivered already. `null` stands for notices too big to send. */
interface Payload {
  node: string;
  notices: readonly Notice[] | null;
}

export function postgresDriver(connectionString: string): Driver {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config = { connectionString, types, connectionTimeoutMillis: PATIENCE_MS, keepAlive: true };

  // A node that freezes in mid-transaction must not hold its locks for ever.
  const pool = new pg.Pool({ ...config, idle_in_transaction_session_timeout: 3 * PATIENCE_MS });
  // A lost connection fails its next query, which is where it is reported.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));

  const sql = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const node = makeId();
  const listener = new Listener({ ...config, query_timeout: PATIENCE_MS }, node);

  return {
    sql,
    shared: true,
    serial: ['bigserial', (column) => column.primaryKey()],

    run(transaction, text, values) {
      let count = 0;
      const numbered = text.replaceAll('?', () => `$${++count}`);
      return transaction.executeQuery(CompiledQuery.raw(numbered, [...values]));
    },

    async lock(transaction, name) {
      await raw`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(transaction);
    },

    async broadcast(transaction, notices) {
      if (notices.length === 0) return;
      const payloads = pack(node, notices);
      await raw`select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) as payload`.execute(
        transaction,
      );
    },

    start: (notices) => listener.start(notices),
    diagnose,

    async close() {
      await Promise.all([listener.stop(), sql.destroy()]);
    },
  };
}

function pack(node: string, notices: Payload['notices']): string[] {
  const payload = JSON.stringify({ node, notices } satisfies Payload);
  if (!notices || Buffer.byteLength(payload) <= MOST_PAYLOAD_BYTES) return [payload];
  if (notices.length === 1) return pack(node, null);
  const half = notices.length >> 1;
  return [...pack(node, notices.slice(0, half)), ...pack(node, notices.slice(half))];
}

function diagnose(error: unknown): Diagnosis {
  if (error instanceof pg.DatabaseError) {
    const { code = '' } = error;
    if (code === '23505' || code === '23503') return 'conflict';
    if (code === '40P01') return 'deadlock';
    // Lost connections, want of disk or memory, shutdowns, I/O errors, and a standby that cannot write.
    return /^(08|53|57|58|25006|25P03)/.test(code) ? 'outage' : null;
  }
  if (error instanceof AggregateError) return diagnose(error.errors[0]);
  if (!(error instanceof Error)) return null;
  // The pg package marks its own connection errors by their words alone.
  const lost = /Connection terminated|not queryable|timeout exceeded|timeout expired/;
  return 'syscall' in error || lost.test(error.message) ? 'outage' : null;
}

/** The connection that hears other nodes. When it is lost it comes back, and everyone looks again. */
class Listener {
  private stopped = false;
  private client: pg.Client | undefined;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly node: string,
  ) {}

  async start(notices: Notices): Promise<void> {
    await this.connect(notices);
    void this.keepConnected(notices);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.client?.end();
  }

  private async connect(notices: Notices): Promise<void> {
    const client = (this.client = new pg.Client(this.config));
    client.on('error', () => undefined);
    client.on('notification', ({ payload: text = '' }) => {
      const payload = parseOwnJson<Payload>(text);
      if (payload.node === this.node) return;
      if (!payload.notices) notices.deliverMissed();
      for (const notice of payload.notices ?? []) notices.deliver(notice);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
  }

  /** Asks again and again, since a connection can die without a word. */
  private async keepConnected(notices: Notices): Promise<void> {
    let lost = false;
    for (;;) {
      await sleep(lost ? RECONNECT_AFTER_MS : 1000, undefined, { ref: false });
      if (this.stopped) return;
      try {
        await (lost ? this.connect(notices) : this.client?.query('select 1'));
        if (lost) notices.deliverMissed();
        lost = false;
      } catch {
        void this.client?.end();
        lost = true;
      }
    }
  }
}
