// Places for data that go when the benchmark ends, however it ends.
import { mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DatabaseOptions } from '../../src/cli/database.ts';
import { query, startPostgres } from '../../test/support/postgres.js';
import { parentOf } from './usage.ts';

const TMPFS = 0x01021994;

if (statfsSync(tmpdir()).type === TMPFS) {
  console.error(`${tmpdir()} is in memory, where fsync is free. Set TMPDIR to a folder on a disk.`);
  process.exit(2);
}
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

export interface Scratch {
  place: DatabaseOptions;
  /** What tells `parlour` to use it. */
  flags: string[];
  /** The database's own processes. */
  pids: number[];
}

export function scratchSqlite(): Scratch {
  const data = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  process.once('exit', () => rmSync(data, { recursive: true, force: true }));
  return { place: { data }, flags: ['--data', data], pids: [] };
}

export async function scratchPostgres(): Promise<Scratch> {
  const { url, remove } = await startPostgres({ durable: true });
  process.once('exit', remove);
  const ask: (url: string, text: string) => Promise<{ pid: number }[]> = query;
  const writers = await ask(
    url,
    "select pid from pg_stat_activity where backend_type = 'walwriter'",
  );
  return {
    place: { data: '', databaseUrl: url },
    flags: ['--database-url', url],
    pids: writers.map(({ pid }) => parentOf(pid)),
  };
}
