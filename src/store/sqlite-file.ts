import { chmodSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';

/** A new folder is for its owner alone, since it will hold every secret. */
export function openFile(file: string, options?: Sqlite.Options): Sqlite.Database {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  return new Sqlite(file, options);
}

/** Copies one moment of the database, without holding up a server that is writing to it. */
export function snapshot(file: string, destination: string): void {
  const partial = `${destination}.partial`;
  const source = new Sqlite(file, { fileMustExist: true });
  try {
    rmSync(partial, { force: true });
    source.pragma('synchronous = FULL');
    source.prepare('vacuum into ?').run(partial);
    chmodSync(partial, 0o600);
    renameSync(partial, destination);
  } finally {
    source.close();
    rmSync(partial, { force: true });
  }
}

/**
 * Claims the database for one server, whose cache would not see a second's moves in time. The
 * claim is a file lock, so it ends with the process however that ends. `null` if it is taken.
 */
export function claim(file: string): { close(): unknown } | null {
  const lock = openFile(`${file}.lock`, { timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    return lock.exec('begin exclusive');
  } catch (error) {
    lock.close();
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') return null;
    throw error;
  }
}
