import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import envPaths from 'env-paths';
import type { Parlour } from '../server/parlour.ts';
import type { Database } from '../store/database.ts';

export interface DatabaseOptions {
  data: string;
}

export function withDatabaseOptions(command: Command): Command {
  const folder = envPaths('parlour', { suffix: '' }).data;
  return command.addOption(
    new Option('--data <dir>', 'the folder of the SQLite database').default(folder),
  );
}

export async function openDatabase({ data }: DatabaseOptions): Promise<Database> {
  const { Database } = await import('../store/database.ts');
  const { sqliteDriver } = await import('../store/sqlite.ts');
  mkdirSync(data, { recursive: true, mode: 0o700 });
  return Database.open(sqliteDriver(join(resolve(data), 'parlour.db')));
}

/** Runs a command's work on the database. It takes effect on any server that is running. */
export async function withParlour<T>(
  options: DatabaseOptions,
  work: (parlour: Parlour) => Promise<T>,
): Promise<T> {
  const { Uptime } = await import('../play/uptime.ts');
  const { makeParlour } = await import('../server/parlour.ts');
  const database = await openDatabase(options);
  try {
    return await work(makeParlour(database, await Uptime.observe(database, Date.now)));
  } finally {
    await database.close();
  }
}
