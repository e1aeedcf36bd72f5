import { existsSync, fchmodSync, fstatSync, fsyncSync, readdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { Command } from 'commander';
import type { Handout } from '../classes/list/import-users.ts';
import { counted } from '../web/wording.ts';
import {
  type DatabaseOptions,
  describePlace,
  sqliteFile,
  withDatabaseOptions,
  withParlour,
} from './database.ts';
import { attempt } from './mistakes.ts';

const STANDARD_OUTPUT = 1;

interface ImportOptions extends DatabaseOptions {
  semicolons?: boolean;
}

export const importUsersCommand = withDatabaseOptions(new Command('import-users'))
  .description("make a class's accounts, and print their passwords and tokens as CSV")
  .argument('<file>', 'a CSV file or an .xlsx workbook, with a column of logins or email addresses')
  .option('--semicolons', 'print semicolons, as Excel expects where decimals have a comma')
  .action(importUsers);

async function importUsers(file: string, options: ImportOptions, command: Command): Promise<void> {
  const { NO_LOGIN_COLUMN } = await import('../classes/list/faults.ts');
  const { importEntries } = await import('../classes/list/import-users.ts');
  const { readList } = await import('../classes/list/read.ts');

  const bytes = await attempt(`read ${file}`, () => readFile(file));
  const { layout, entries } = await readList(bytes, {}, 'commands');
  if (!layout.login) throw new Error(NO_LOGIN_COLUMN);
  if (command.getOptionValueSource('data') === 'cli') checkMeant(options);
  const handOver = async (handouts: Handout[]): Promise<void> => {
    const text = await toCsv(handouts, options);
    await attempt('write the handout, so no account was created', () => print(text));
  };
  const { newcomers, remarks } = await withParlour(
    options,
    ({ database, time }) => importEntries(database, entries, time.now(), handOver),
    'create',
  );
  const created = `Created ${counted(newcomers.length, 'account')} in ${describePlace(options)}`;
  console.error([created, ...remarks].join('\n'));
}

/** A class may come before the first server, but a folder that is new or in other use is a typo. */
function checkMeant(options: DatabaseOptions): void {
  const { data } = options;
  if (existsSync(sqliteFile(options)) || (existsSync(data) && readdirSync(data).length === 0))
    return;
  throw new Error(
    `There is no Parlour database in ${describePlace(options)}. Name the server's folder with --data or, to start a new database, an empty folder that exists.`,
  );
}

async function toCsv(handouts: Handout[], { semicolons }: ImportOptions): Promise<string> {
  const { stringify } = await import('csv-stringify/sync');
  return stringify(handouts, {
    header: true,
    columns: ['username', 'password', 'token'],
    delimiter: semicolons ? ';' : ',',
    record_delimiter: 'windows',
    escape_formulas: true,
    // Excel needs the mark to read anything beyond ASCII, and other programs are better without.
    bom: handouts.some(({ username }) => /\P{ASCII}/u.test(username)),
  });
}

/** Ends only once the whole text has been taken: by a pipe or a terminal, or onto the disk. */
async function print(text: string): Promise<void> {
  if (!fstatSync(STANDARD_OUTPUT).isFile()) {
    return new Promise((resolve, reject) => {
      process.stdout
        .on('error', reject)
        .write(text, (error) => (error ? reject(error) : resolve()));
    });
  }
  try {
    fchmodSync(STANDARD_OUTPUT, 0o600);
  } catch {
    // It is another user's, as under `sudo -u`, or its file system has no modes.
  }
  // `process.stdout` takes no notice when a disk fills in mid-write.
  writeFileSync(STANDARD_OUTPUT, text);
  fsyncSync(STANDARD_OUTPUT);
}
