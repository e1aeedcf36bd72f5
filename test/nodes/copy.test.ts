import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { sqliteFile } from '../../src/cli/database.ts';
import { emptyDatabase, emptySqlite } from '../support/database.ts';
import { query } from '../support/postgres.js';
import { runParlour } from '../support/process.ts';
import { liveIn, lookAround } from '../support/sample.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';
import { reconnect } from '../support/users.ts';

test('copy moves a running SQLite installation over whole, and only into an empty database', async () => {
  const time = new ManualTime();
  const old = await startServer({ time, database: emptySqlite() });
  const ada = await liveIn(old);
  const target = await emptyDatabase();
  const copy = () => runParlour(['copy', ...old.database.flags, '--to', target.databaseUrl]);
  expect(await copy()).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/games: \d+ of \d+/),
  });

  const source = new Sqlite(sqliteFile(old.database), { readonly: true });
  const tables = "select name from sqlite_schema where type = 'table' and name not like 'sqlite%'";
  for (const table of source.prepare(tables).pluck().all()) {
    const count = `select cast(count(*) as integer) as ${table} from ${table}`;
    expect(await query(target.databaseUrl, count)).toEqual(source.prepare(count).all());
  }
  source.close();

  const moved = reconnect(ada, (await startServer({ time, database: target })).url);
  expect(await lookAround(moved)).toEqual(await lookAround(ada));
  const { id } = await moved.createGame({ kind: 'connect-four' });
  expect((await moved.games()).games[0].id).toBe(id);

  expect(await copy()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already holds'),
  });
});
