import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import type { Progress } from '../store/copy.ts';
import { notBlank } from './blanks.ts';
import { checkExists, dataOption, describePlace, openDatabase, sqliteFile } from './database.ts';

export const copyCommand = new Command('copy')
  .description('copy everything from SQLite into an empty PostgreSQL database')
  .requiredOption('--to <url>', 'the PostgreSQL database', notBlank)
  .addOption(dataOption())
  .action(copy);

async function copy({ data, to }: { data: string; to: string }): Promise<void> {
  const { copyDatabase } = await import('../store/copy.ts');
  const { snapshot } = await import('../store/sqlite-file.ts');
  checkExists({ data });
  const destination = { data, databaseUrl: to };
  const target = await openDatabase(destination);
  const scratch = { data: mkdtempSync(join(data, 'copy-')) };
  try {
    snapshot(sqliteFile({ data }), sqliteFile(scratch));
    // Opening brings the snapshot to the format of the target, or refuses a newer one.
    await (await openDatabase(scratch)).close();
    await copyDatabase(sqliteFile(scratch), target.driver.patientSql, showProgress);
  } finally {
    rmSync(scratch.data, { recursive: true });
    await target.close();
  }
  console.log(`Copied to ${describePlace(destination)}. Serve from it with --database-url.`);
}

const showProgress: Progress = (table, copied, total) => {
  if (copied === total || copied % 50_000 === 0)
    console.log(`${table}: ${copied} of ${total} rows`);
};
