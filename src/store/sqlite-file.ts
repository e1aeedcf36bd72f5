import {
  chmodSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';

const OWNER_ONLY = 0o600;

/** The files and any new folder are for their owner alone, since they will hold every secret. */
export function openFile(file: string, options?: Sqlite.Options): Sqlite.Database {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // Never opened if it exists: closing it would drop the locks that SQLite holds on it.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: OWNER_ONLY });
  // SQLite gives the files that it makes beside a database the database's own mode.
  for (const suffix of ['', '-wal', '-shm']) makePrivate(file + suffix);
  return new Sqlite(file, options);
}

function makePrivate(file: string): void {
  try {
    if (statSync(file).isFile()) chmodSync(file, OWNER_ONLY);
  } catch {
    // It is not there, or it is another user's, or its file system has no modes.
  }
}

/** Copies one moment of the database, without holding up a server that is writing to it. */
export function snapshot(file: string, destination: string): void {
  const partial = `${destination}.partial`;
  const source = new Sqlite(file, { fileMustExist: true });
  try {
    rmSync(partial, { force: true });
    writeFileSync(partial, '', { flag: 'wx', mode: OWNER_ONLY });
    source.pragma('synchronous = FULL');
    source.prepare('vacuum into ?').run(partial);
    renameSync(partial, destination);
  } finally {
    source.close();
    rmSync(partial, { force: true });
  }
}

/**
 * Claims the database for one server, whose cache would not see a second's moves in time, or for a
 * copy, which would leave later moves behind. The claim is a file lock, so it ends with the process
 * however that ends. `null` if it is taken.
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
