import type { Driver, Sql } from './driver.ts';
import { upgradeToFormat2 } from './format-2/index.ts';
import { createTables } from './schema/index.ts';

/** Format N is what the first N of these leave. A released one is never edited. */
const migrations: ((sql: Sql, driver: Driver) => Promise<void>)[] = [
  createTables,
  upgradeToFormat2,
];

/** Brings the database to a format, by default the current one, wholly or not at all. */
export async function migrate(driver: Driver, format = migrations.length): Promise<void> {
  await driver.patientSql.transaction().execute(async (sql) => {
    await driver.lock(sql, 'migrations');
    await sql.schema
      .createTable('migrations')
      .ifNotExists()
      .addColumn('format', 'integer', (column) => column.primaryKey())
      .execute();
    const { length: found } = await sql.selectFrom('migrations').select('format').execute();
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
