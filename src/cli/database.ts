import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import envPaths from 'env-paths';
import type { LoadedKind } from '../loader/load-kind.ts';
import { realTime } from '../play/time.ts';
import type { Parlour } from '../server/parlour.ts';
import type { Database } from '../store/database.ts';
import type { Driver } from '../store/driver.ts';
import type { Allowed } from '../store/migrations.ts';
import { notBlank } from './blanks.ts';
import { attempt } from './mistakes.ts';

export interface DatabaseOptions {
  data: string;
  databaseUrl?: string;
}

export function dataOption(): Option {
  const folder = envPaths('parlour', { suffix: '' }).data;
  return new Option('--data <dir>', 'the folder of the SQLite database')
    .default(folder)
    .argParser(notBlank);
}

export function withDatabaseOptions(command: Command): Command {
  const url = new Option('--database-url <url>', 'use this PostgreSQL database instead');
  return command
    .addOption(dataOption())
    .addOption(url.env('DATABASE_URL').argParser(notBlank))
    .hook('preAction', () => {
      // A flag that was typed outranks a variable that happens to be set.
      if (command.getOptionValueSource('data') !== 'cli') return;
      if (command.getOptionValueSource('databaseUrl') === 'cli') {
        throw new Error('Give either --data or --database-url, not both');
      }
      command.setOptionValue('databaseUrl', undefined);
    });
}

export function sqliteFile({ data }: DatabaseOptions): string {
  return resolve(data, 'parlour.db');
}

/** For the commands that make no sense on a new database: a mistyped folder must not become one. */
export function checkExists(options: DatabaseOptions): void {
  if (options.databaseUrl || existsSync(sqliteFile(options))) return;
  throw new Error(
    `There is no Parlour database in ${resolve(options.data)}. Name its folder with --data.`,
  );
}

/** Where the data is, in words that hold no password. */
export function describePlace({ data, databaseUrl }: DatabaseOptions): string {
  if (!databaseUrl) return resolve(data);
  if (!URL.canParse(databaseUrl)) return 'PostgreSQL';
  const { host, pathname } = new URL(databaseUrl);
  return `PostgreSQL at ${host}${pathname}`;
}

export function openDatabase(
  options: DatabaseOptions,
  allowed: Allowed = 'upgrade',
): Promise<Database> {
  const { databaseUrl } = options;
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new Error('A database URL looks like postgres://user:password@host/name');
  }
  return attempt(`use the data in ${describePlace(options)}`, async () => {
    const { Database } = await import('../store/database.ts');
    return Database.open(await driverFor(options), allowed);
  });
}

async function driverFor(options: DatabaseOptions): Promise<Driver> {
  if (options.databaseUrl) {
    const { postgresDriver } = await import('../store/postgres.ts');
    return postgresDriver(options.databaseUrl);
  }
  const { sqliteDriver } = await import('../store/sqlite.ts');
  return sqliteDriver(sqliteFile(options));
}

/** Runs a command's work on the database. It takes effect on any server that is running. */
export async function withParlour<T>(
  options: DatabaseOptions & { kinds?: LoadedKind[] },
  work: (parlour: Parlour) => Promise<T>,
  allowed: Allowed = 'use',
): Promise<T> {
  const { Uptime } = await import('../play/uptime.ts');
  const { makeParlour } = await import('../server/parlour.ts');
  const { kinds = [] } = options;
  const database = await openDatabase(options, allowed);
  try {
    return await work(makeParlour(database, await Uptime.observe(database, realTime), { kinds }));
  } finally {
    await database.close();
  }
}
