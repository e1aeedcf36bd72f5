import { readFile } from 'node:fs/promises';
import { Command } from 'commander';
import { type DatabaseOptions, withDatabaseOptions, withParlour } from './database.ts';
import { attempt } from './mistakes.ts';

interface ImportOptions extends DatabaseOptions {
  semicolons?: boolean;
}

export const importUsersCommand = withDatabaseOptions(new Command('import-users'))
  .description("make a class's accounts, and print their passwords and tokens as CSV")
  .argument('<file>', 'a CSV file with a "username" column')
  .option('--semicolons', 'print semicolons, as Excel expects where decimals have a comma')
  .action(importUsers);

async function importUsers(file: string, options: ImportOptions): Promise<void> {
  const { stringify } = await import('csv-stringify/sync');
  const { parseClassList } = await import('../accounts/class-list.ts');
  const { enrol } = await import('../accounts/enrol.ts');

  const entries = parseClassList(await attempt(`read ${file}`, () => readFile(file)));
  const handouts = await withParlour(options, ({ database, time }) =>
    enrol(database, entries, time.now()),
  );
  process.stdout.write(
    stringify(handouts, {
      header: true,
      columns: ['username', 'password', 'token'],
      delimiter: options.semicolons ? ';' : ',',
      record_delimiter: 'windows',
      escape_formulas: true,
      // Excel needs the mark to read anything beyond ASCII, and other programs are better without.
      bom: handouts.some(({ username }) => /\P{ASCII}/u.test(username)),
    }),
  );
  console.error(`Created ${handouts.length} ${handouts.length === 1 ? 'account' : 'accounts'}.`);
}
