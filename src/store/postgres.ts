import { Socket } from 'node:net';
import { CompiledQuery, Kysely, PostgresDialect, sql as raw } from 'kysely';
import pg from 'pg';
import type { Diagnosis, Driver, Sql } from './driver.ts';
import { makeId } from './ids.ts';
import { APPEND, APPEND_SETTINGS, type Appended, staleAmong, valuesOf } from './postgres-append.ts';
import { findChannel, Listener, pack, packInOne } from './postgres-notices.ts';

const TIMEOUT_MS = 5000;

const TIMEOUTS = [
  // A node that freezes in mid-transaction must not hold its locks for ever.
  `set idle_in_transaction_session_timeout = ${3 * TIMEOUT_MS}`,
  // Two nodes' groups can wait for each other, and PostgreSQL would take a second to notice.
  'set lock_timeout = 200',
];

/** The pool waits for what `onConnect` returns, though its types do not say so. */
interface PoolConfig extends pg.PoolConfig {
  onConnect?: (client: pg.ClientBase) => unknown;
}

export function postgresDriver(connectionString: string): Driver {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config = { connectionString, types, connectionTimeoutMillis: TIMEOUT_MS, keepAlive: true };

  const timed = (settings: string[], max: number): pg.Pool =>
    poolOf({
      ...config,
      max,
      // Not as start-up parameters, which PgBouncer refuses.
      onConnect: (client) => client.query(settings.join(';')),
      // After a failover a connection may just fall silent, with every write queued behind it.
      idleTimeoutMillis: TIMEOUT_MS,
      stream() {
        const socket = new Socket();
        return socket.setTimeout(2 * TIMEOUT_MS, () => socket.destroy());
      },
    });
  const sql = kyselyOn(timed(TIMEOUTS, 9));
  // Moves have a connection to themselves, on which their statement stays prepared.
  const appender = timed([...TIMEOUTS, ...APPEND_SETTINGS], 1);
  const patientSql = kyselyOn(poolOf({ ...config, max: 1, idleTimeoutMillis: 1 }));
  let channel = '';
  const listener = new Listener({ ...config, query_timeout: TIMEOUT_MS });

  return {
    sql,
    patientSql,
    shared: true,
    serial: ['bigserial', (column) => column.primaryKey()],

    async append(transaction, appends) {
      // The transaction broadcasts all of its notices together.
      const values = valuesOf(appends, channel, () => null);
      const query = CompiledQuery.raw(APPEND, values);
      return staleAmong(appends, (await transaction.executeQuery<Appended>(query)).rows);
    },

    async commitAppends(appends, onSend) {
      const values = valuesOf(appends, channel, ({ notices }) => packInOne(listener.node, notices));
      const client = await appender.connect();
      try {
        onSend();
        const { rows } = await client.query<Appended>({ name: 'append', text: APPEND, values });
        client.release();
        return staleAmong(appends, rows);
      } catch (error) {
        client.release(diagnose(error) === 'outage');
        throw error;
      }
    },

    // Always in one order, so that two transactions cannot each hold what the other wants.
    async lock(transaction, ...names) {
      await raw`select pg_advisory_xact_lock(hashtextextended(name, 0))
        from unnest(${names.toSorted()}::text[]) as name`.execute(transaction);
    },

    async broadcast(transaction, notices) {
      if (notices.length === 0) return;
      const payloads = pack(listener.node, notices);
      await raw`select pg_notify(${channel}, payload) from unnest(${payloads}::text[]) as payload`.execute(
        transaction,
      );
    },

    disownBroadcasts() {
      listener.node = makeId();
    },

    async start(notices) {
      channel = await findChannel(patientSql);
      await listener.start(notices);
    },

    isListening: () => listener.isListening,
    diagnose,

    async close() {
      await Promise.all([listener.stop(), sql.destroy(), appender.end(), patientSql.destroy()]);
    },
  };
}

function poolOf(config: PoolConfig): pg.Pool {
  const pool = new pg.Pool(config);
  // A lost connection fails its next query, which is where it is reported.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

function kyselyOn(pool: pg.Pool): Sql {
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

function diagnose(error: unknown): Diagnosis {
  if (error instanceof pg.DatabaseError) {
    const { code = '' } = error;
    if (code === '23505' || code === '23503') return 'conflict';
    if (code === '40P01' || code === '55P03') return 'deadlock';
    // Lost connections, want of disk or memory, shutdowns, I/O errors, and a standby that cannot write.
    return /^(08|53|57|58|25006|25P03)/.test(code) ? 'outage' : null;
  }
  if (error instanceof AggregateError) return diagnose(error.errors[0]);
  if (!(error instanceof Error)) return null;
  // The pg package marks its own connection errors by their words alone.
  const lost = /Connection terminated|not queryable|timeout exceeded|timeout expired/;
  return 'syscall' in error || lost.test(error.message) ? 'outage' : null;
}
