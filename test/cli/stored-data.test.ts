import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { sqliteFile } from '../../src/cli/database.ts';
import { Client } from '../../src/client/client.ts';
import { databaseOf } from '../releases/database.ts';
import { scratchFile } from '../support/bots.ts';
import { emptySqlite } from '../support/database.ts';
import { outcomeOf } from '../support/http.ts';
import { runParlour, serveParlour } from '../support/process.ts';
import { startServer } from '../support/server.ts';
import { PASSWORD as password } from '../support/users.ts';

/** The database of 0.1.0, held open as a server of that release would hold it. */
async function oldDatabase() {
  const database = await databaseOf('0.1.0');
  const sqlite = new Sqlite(sqliteFile(database));
  onTestFinished(() => void sqlite.close());
  sqlite.pragma('journal_mode = WAL');
  // A write, so that there is a WAL.
  sqlite.pragma('user_version = 0');
  return { database, sqlite };
}

test.each([
  ['a new database', emptySqlite],
  ['the database of 0.1.0', async () => (await oldDatabase()).database],
])('in a folder that all can read, the files of %s are private', async (_name, make) => {
  const { data, flags } = await make();
  for (const name of ['.', ...readdirSync(data)]) chmodSync(join(data, name), 0o755);
  await serveParlour(flags);
  await runParlour(['backup', join(data, 'backup.db'), ...flags]);
  const modes = readdirSync(data).map((name) => [name, statSync(join(data, name)).mode & 0o777]);
  expect(Object.fromEntries(modes)).toEqual({
    'backup.db': 0o600,
    'parlour.db': 0o600,
    'parlour.db-shm': 0o600,
    'parlour.db-wal': 0o600,
    'parlour.db.lock': 0o600,
  });
});

test('no command but serve upgrades a database, which an older server may be using', async () => {
  const { database, sqlite } = await oldDatabase();
  const list = scratchFile('class.csv', 'username\ncy\n');
  for (const args of [
    ['reset-password', 'ada'],
    ['remove-user', 'ada'],
    ['import-users', list],
  ]) {
    expect(await runParlour([...args, ...database.flags])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('from an older Parlour'),
    });
  }
  expect(sqlite.prepare('select format from migrations').pluck().all()).toEqual([1]);
});

test('stored names that would now be refused still log in, and are guarded like any other', async () => {
  const { database, sqlite } = await oldDatabase();
  const names = ['teacher', 't\u0435acher', 'teacher\ufe0f', 'anonymous'];
  const insert = sqlite.prepare(
    "insert into users select ?, ?, ?, password_hash, 0 from users where username = 'ada'",
  );
  names.forEach((name, place) => insert.run(`user${place}`, name, name));

  const client = new Client({ server: (await startServer({ database })).url });
  for (const username of names) {
    expect(await client.logIn({ username, password })).toEqual({ username });
  }
  const signUp = client.signUp({ username: 'te\u0430cher', password });
  expect(await outcomeOf(signUp)).toBe('409 username-taken');
});
