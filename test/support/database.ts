import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { DatabaseOptions } from '../../src/cli/database.ts';

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Where a new, empty database is, both as options and as a command's flags. */
export type TestDatabase = DatabaseOptions & { flags: string[] };

export async function emptyDatabase(): Promise<TestDatabase> {
  const data = scratchFolder();
  return { data, flags: ['--data', data] };
}
