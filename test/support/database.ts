import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import type { DatabaseOptions } from '../../src/cli/database.ts';
import { createDatabase, query } from './postgres.js';

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Where a new, empty database is, both as options and as a command's flags. */
export type TestDatabase = DatabaseOptions & { flags: string[] };

/** Set in the run of the tests that is against PostgreSQL. */
export const postgres: string | undefined = inject('postgres');

export function emptySqlite(): TestDatabase {
  const data = scratchFolder();
  return { data, flags: ['--data', data] };
}

export async function emptyDatabase(): Promise<TestDatabase> {
  if (!postgres) return emptySqlite();
  const databaseUrl = await createDatabase(postgres);
  const name = new URL(databaseUrl).pathname.slice(1);
  onTestFinished(async () => void (await query(postgres, `drop database ${name} with (force)`)));
  return { data: '', databaseUrl, flags: ['--database-url', databaseUrl] };
}
