import Sqlite from 'better-sqlite3';
import { sql as raw } from 'kysely';
import type { Sql } from './driver.ts';

/** PostgreSQL takes 65,535 parameters in a statement. */
const ROWS_AT_ONCE = 1000;

export type Progress = (table: string, copied: number, total: number) => void;

/** Copies every row of a SQLite file into a PostgreSQL database of the same format, or none. */
export async function copyDatabase(file: string, target: Sql, progress: Progress): Promise<void> {
  const source = new Sqlite(file, { readonly: true });
  const names = (query: string): string[] => source.prepare<[], string>(query).pluck().all();
  // In order of creation, which puts each table after those that it refers to.
  const tables = names(
    "select name from sqlite_schema where type = 'table' and name not in ('migrations', 'sqlite_sequence') order by rowid",
  );
  try {
    await target.transaction().execute(async (sql) => {
      await checkUnused(sql);
      await raw`truncate ${raw.join(tables.map((table) => raw.table(table)))}`.execute(sql);
      for (const table of tables) await copyTable(source, sql, table, progress);
      for (const table of names('select name from sqlite_sequence')) {
        await raw`select setval(pg_get_serial_sequence(${table}, 'serial'), max(serial)) from ${raw.table(table)}`.execute(
          sql,
        );
      }
    });
    await raw`analyze`.execute(target);
  } finally {
    source.close();
  }
}

async function checkUnused(sql: Sql): Promise<void> {
  await raw`lock table users, games`.execute(sql);
  const people = sql.selectFrom('users').select('id').where('password_hash', 'is not', null);
  const found = await people.unionAll(sql.selectFrom('games').select('id')).limit(1).execute();
  if (found.length > 0) throw new Error('That PostgreSQL database already holds users or games');
}

async function copyTable(
  source: Sqlite.Database,
  sql: Sql,
  table: string,
  progress: Progress,
): Promise<void> {
  const total = source.prepare<[], number>(`select count(*) from "${table}"`).pluck().get() ?? 0;
  const select = source.prepare<[], unknown[]>(`select * from "${table}"`).raw();
  const columns = raw.join(select.columns().map(({ name }) => raw.id(name)));
  const rows: unknown[][] = [];
  let copied = 0;

  // PostgreSQL reads SQLite's 0 and 1 as booleans, and its text as JSON, with no help.
  for (const row of select.iterate()) {
    copied += 1;
    if (rows.push(row) < ROWS_AT_ONCE && copied < total) continue;
    const values = raw.join(rows.splice(0).map((cells) => raw`(${raw.join(cells)})`));
    await raw`insert into ${raw.table(table)} (${columns}) values ${values}`.execute(sql);
    progress(table, copied, total);
  }
}
