// Plain JavaScript, because the set-up scripts and the benchmarks use it too.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { findProgram, freePort } from './programs.js';

/** Whom to run PostgreSQL and PgBouncer as, since neither will run as root. */
export const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** The folder of `initdb` and `pg_ctl`. Debian keeps them off PATH. */
export function findPostgres() {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  const initdb = findProgram(
    ['initdb'],
    versions.map((version) => join(debian, version, 'bin')),
  );
  return initdb && dirname(initdb);
}

/** A throwaway server on loopback. `durable` leaves fsync on, as a benchmark must. */
export async function startPostgres({ durable = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-postgres-'));
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const run = (program, ...args) =>
    execFileSync(join(findPostgres(), program), ['-D', 'data', ...args], {
      cwd: folder,
      ...nobody,
    });

  const port = await freePort();
  const settings = `-p ${port} -h 127.0.0.1 -k ${folder} -N 300 ${durable ? '' : '-F'}`;
  const start = () => void run('pg_ctl', '-w', '-l', 'log', '-o', settings, 'start');
  const stop = () => void run('pg_ctl', '-w', '-m', 'immediate', 'stop');
  run('initdb', '-U', 'parlour', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  start();

  const remove = () => {
    if (existsSync(join(folder, 'data/postmaster.pid'))) stop();
    rmSync(folder, { recursive: true, force: true });
  };
  return { url: `postgres://parlour@127.0.0.1:${port}/postgres`, start, stop, remove };
}

export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client
    .query(text)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

/** A new database on the server. Returns its URL. */
export async function createDatabase(serverUrl) {
  const name = `parlour_${randomBytes(6).toString('hex')}`;
  await query(serverUrl, `create database ${name}`);
  return new URL(name, serverUrl).href;
}
