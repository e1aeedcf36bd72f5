import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { sqliteFile } from '../../src/cli/database.ts';
import { copyDatabase } from '../../src/store/copy.ts';
import { migrate } from '../../src/store/migrations.ts';
import { postgresDriver } from '../../src/store/postgres.ts';
import { emptyDatabase, emptySqlite, postgres } from '../support/database.ts';

/** The database that a release left, still in that release's format, on SQLite or on PostgreSQL. */
export async function databaseOf(release: string) {
  const source = emptySqlite();
  const sqlite = new Sqlite(sqliteFile(source));
  sqlite.exec(readFileSync(new URL(`${release}/database.sql`, import.meta.url), 'utf8'));
  const format = sqlite.prepare('select max(format) from migrations').pluck().get();
  sqlite.close();
  if (!postgres) return source;

  const target = await emptyDatabase();
  const driver = postgresDriver(target.databaseUrl);
  await migrate(driver, format);
  await copyDatabase(sqliteFile(source), driver.patientSql, () => undefined);
  await driver.close();
  return target;
}
