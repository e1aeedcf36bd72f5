import type { Driver, Sql } from './driver.ts';
import { createTables } from './format-1/index.ts';
import { upgradeToFormat2 } from './format-2/index.ts';

/** Format N is what the first N of these leave. A released one is never edited. */
const migrations: ((sql: Sql, driver: Driver) => Promise<void>)[] = [
  createTables,
  upgradeToFormat2,
];

/** The most that may be done to a database in opening it. Each allows those before it. */
export type Allowed = 'use' | 'create' | 'upgrade';

/** Refuses a database that needs more than is allowed, and leaves it untouched. */
export async function checkFormat(driver: Driver, allowed: Allowed): Promise<void> {
  if (allowed === 'upgrade') return;
  await driver.patientSql.transaction().execute(async (sql) => {
    const found = await lockFormat(sql, driver);
    if (found === 0 && allowed === 'use') throw new Error('It holds no Parlour database');
    // A server of that release may be running, and would not understand what it then read.
    if (found > 0 && found < migrations.length) {
      throw new Error(
        'This database is from an older Parlour. Stop any older server, and run "parlour serve" to upgrade it.',
      );
    }
  });
}

/** Brings the database to a format, by default the current one, wholly or not at all. */
export async function migrate(driver: Driver, format = migrations.length): Promise<void> {
  await driver.patientSql.transaction().execute(async (sql) => {
    const found = await lockFormat(sql, driver);
    if (found > migrations.length) {
      throw new Error(
        `This database is from a newer Parlour (format ${found}; this one reads up to ${migrations.length}). Upgrade Parlour to open it.`,
      );
    }
    for (const [index, migration] of [...migrations.entries()].slice(found, format)) {
      await migration(sql, driver);
      await sql
        .insertInto('migrations')
        .values({ format: index + 1 })
        .execute();
    }
  });
}

/** Gives the database's format, which nobody else can change until the transaction ends. */
async function lockFormat(sql: Sql, driver: Driver): Promise<number> {
  await driver.lock(sql, 'migrations');
  await sql.schema
    .createTable('migrations')
    .ifNotExists()
    .addColumn('format', 'integer', (column) => column.primaryKey())
    .execute();
  return (await sql.selectFrom('migrations').select('format').execute()).length;
}
