import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { notBlank } from './blanks.ts';
import { checkExists, type DatabaseOptions, sqliteFile, withDatabaseOptions } from './database.ts';
import { attempt } from './mistakes.ts';

export const backupCommand = withDatabaseOptions(new Command('backup'))
  .description('copy the SQLite database consistently, even while a server is running')
  .argument('<file>', 'where to write the copy', notBlank)
  .action(async (file: string, options: DatabaseOptions) => {
    if (options.databaseUrl) throw new Error('This backs up SQLite. For PostgreSQL, use pg_dump.');
    checkExists(options);
    if (existsSync(file)) throw new Error(`${file} already exists. Name a new file.`);
    const { snapshot } = await import('../store/sqlite-file.ts');
    await attempt(`write ${file}`, () => snapshot(sqliteFile(options), file));
    console.log(`Backed up to ${file}. To restore it, put it in an empty folder as parlour.db.`);
  });
