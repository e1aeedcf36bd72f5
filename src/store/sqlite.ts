import Sqlite from 'better-sqlite3';
import { Kysely, type SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Append, Driver, Sql } from './driver.ts';
import { sqliteDialect } from './sqlite-dialect.ts';
import { openFile } from './sqlite-file.ts';

type Row = Record<string, unknown>;

const WATCH_EVERY_MS = 250;

const ADVANCE_GAME = `update games
  set revision = ?, awaiting = ?, absent = ?, programs = ?, turns = ?,
    awaited_since = ?, clock = ?, deadline = ?
  where serial = ? and revision = ?`;
const INSERT_CHANGE = `insert into changes
  (game_serial, revision, at, events, seat, key, action, before, after)
  values (?, ?, ?, ?, ?, ?, ?, ?, ?)`;

export function sqliteDriver(file: string): Driver {
  const sqlite = openFile(file);
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma('foreign_keys = ON');

  const statements = new LRUCache<string, SqliteStatement>({
    max: 500,
    memoMethod: (text) => prepare(sqlite, text),
  });
  // `peek` is several times quicker, and one that is dropped for it is merely prepared again.
  const statementOf = (text: string): SqliteStatement =>
    statements.peek(text) ?? statements.memo(text);
  const database = { prepare: statementOf, close: () => undefined };
  const sql: Sql = new Kysely({ dialect: sqliteDialect(database) });
  let watcher: NodeJS.Timeout | undefined;
  let checkForeignCommits = (): void => undefined;
  let hasJustChecked = false;

  // There is one connection, and the transaction has it.
  function append(_transaction: Sql, appends: readonly Append[]): Promise<Set<Append>> {
    const [advanceGame, insertChange] = [statementOf(ADVANCE_GAME), statementOf(INSERT_CHANGE)];
    const stale = new Set<Append>();
    for (const each of appends) {
      const { serial, revision, at, events, seat, key, action, before, after } = each.row;
      const { awaiting, absent, programs, turns, awaited_since, clock, deadline } = each.row;
      const game = [revision, awaiting, absent, programs, turns, awaited_since, clock, deadline];
      if (advanceGame.run([...game, serial, revision - 1]).changes === 0) stale.add(each);
      else insertChange.run([serial, revision, at, events, seat, key, action, before, after]);
    }
    return Promise.resolve(stale);
  }

  return {
    sql,
    patientSql: sql,
    shared: false,
    serial: ['integer', (column) => column.primaryKey().autoIncrement()],
    append,
    commitAppends: (appends) =>
      sql.transaction().execute((transaction) => append(transaction, appends)),
    // A transaction already excludes every other writer.
    lock: () => Promise.resolve(),
    // Only a command can write beside the server, and `start` sees that without being told.
    broadcast: () => Promise.resolve(),
    disownBroadcasts: () => undefined,

    start(notices) {
      sqlite.pragma('journal_mode = WAL');
      // SQLite would wait for another writer on the main thread. `Database` waits without it.
      sqlite.pragma('busy_timeout = 0');
      const foreignCommits = sqlite.prepare('pragma data_version').pluck();
      let seen = foreignCommits.get();
      checkForeignCommits = () => {
        const before = seen;
        try {
          seen = foreignCommits.get();
        } catch {
          // The disk is failing, which the next request reports.
        }
        if (seen !== before) notices.deliverMissed();
      };
      watcher = setInterval(checkForeignCommits, WATCH_EVERY_MS).unref();
      return Promise.resolve();
    },

    isListening() {
      // What one turn of the event loop reads was sent before it began, so one check serves it all.
      if (hasJustChecked) return true;
      hasJustChecked = true;
      setImmediate(() => (hasJustChecked = false));
      checkForeignCommits();
      return true;
    },

    diagnose(error) {
      if (!(error instanceof Sqlite.SqliteError)) return null;
      if (/^SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE|FOREIGNKEY)/.test(error.code)) return 'conflict';
      if (error.code.startsWith('SQLITE_BUSY')) return 'locked';
      return /^SQLITE_(FULL|IOERR|CANTOPEN|READONLY)/.test(error.code) ? 'outage' : null;
    },

    close() {
      clearInterval(watcher);
      sqlite.close();
      return Promise.resolve();
    },
  };
}

/** A statement that takes values, and gives booleans and JSON, as PostgreSQL does. */
function prepare(sqlite: Sqlite.Database, text: string): SqliteStatement {
  // A deferred transaction would fail, not wait, if a command wrote between its read and its write.
  const statement = sqlite.prepare<unknown[], Row>(
    text === 'begin' ? 'begin immediate' : text.replaceAll(/\$\d+/g, '?'),
  );
  const columns = statement.reader ? statement.columns() : [];
  const named = (wanted: string): string[] =>
    columns.filter(({ type }) => type === wanted).map(({ name }) => name);
  const [booleans, documents] = [named('boolean'), named('json')];

  const encode = (values: readonly unknown[]): unknown[] =>
    values.map((value) => (typeof value === 'boolean' ? Number(value) : value));
  const decode = (row: Row): Row => {
    for (const name of booleans) row[name] = row[name] === null ? null : row[name] === 1;
    for (const name of documents) row[name] = JSON.parse(String(row[name]));
    return row;
  };
  const all = (values: readonly unknown[]): Row[] => statement.all(encode(values)).map(decode);

  return {
    reader: statement.reader,
    all,
    iterate: (values) => all(values).values(),
    // A full disk ends the transaction by itself, and a failing rollback would hide that cause.
    run: (values) =>
      text === 'rollback' && !sqlite.inTransaction
        ? { changes: 0, lastInsertRowid: 0 }
        : statement.run(encode(values)),
  };
}
