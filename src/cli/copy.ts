import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import type { Progress } from '../store/copy.ts';
import { notBlank } from './blanks.ts';
import {
  checkExists,
  type DatabaseOptions,
  dataOption,
  describePlace,
  openDatabase,
  sqliteFile,
} from './database.ts';
import { attempt } from './mistakes.ts';

export const copyCommand = new Command('copy')
  .description(
    'copy everything from SQLite into an empty PostgreSQL database, with the server stopped',
  )
  .requiredOption('--to <url>', 'the PostgreSQL database', notBlank)
  .addOption(dataOption())
  .action(copy);

async function copy({ data, to }: { data: string; to: string }): Promise<void> {
  const { claim } = await import('../store/sqlite-file.ts');
  checkExists({ data });
  const place = describePlace({ data });
  const claimed = await attempt(`use the data in ${place}`, () => claim(sqliteFile({ data })));
  if (!claimed) {
    throw new Error(`A server is using ${place}. Stop it first, or its later moves would be lost.`);
  }
  const destination = { data, databaseUrl: to };
  try {
    await copyInto(destination);
  } finally {
    claimed.close();
  }
  console.log(`Copied to ${describePlace(destination)}. Serve from it with --database-url.`);
}

async function copyInto(destination: DatabaseOptions): Promise<void> {
  const { copyDatabase } = await import('../store/copy.ts');
  const { countListeners } = await import('../store/postgres-notices.ts');
  const { snapshot } = await import('../store/sqlite-file.ts');
  const target = await openDatabase(destination, 'create');
  const scratch = { data: mkdtempSync(join(destination.data, 'copy-')) };
  try {
    if ((await countListeners(target.sql)) > 1) {
      throw new Error(`A server is using ${describePlace(destination)}. Stop it first.`);
    }
    snapshot(sqliteFile(destination), sqliteFile(scratch));
    // Opening brings the snapshot to the format of the target, or refuses a newer one.
    await (await openDatabase(scratch)).close();
    await copyDatabase(sqliteFile(scratch), target.driver.patientSql, showProgress);
  } finally {
    rmSync(scratch.data, { recursive: true });
    await target.close();
  }
}

const showProgress: Progress = (table, copied, total) => {
  if (copied === total || copied % 50_000 === 0)
    console.log(`${table}: ${copied} of ${total} rows`);
};
