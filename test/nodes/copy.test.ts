import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { sqliteFile } from '../../src/cli/database.ts';
import { emptyDatabase, emptySqlite } from '../support/database.ts';
import { query } from '../support/postgres.js';
import { runParlour, serveParlour } from '../support/process.ts';
import { liveIn, lookAround } from '../support/sample.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';
import { reconnect } from '../support/users.ts';

test('copy moves a SQLite installation over whole, and only into an empty database', async () => {
  const time = new ManualTime();
  const old = await startServer({ time, database: emptySqlite() });
  const ada = await liveIn(old);
  const seen = await lookAround(ada);
  await old.stop();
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

  const server = await startServer({ time, database: target });
  const moved = reconnect(ada, server.url);
  expect(await lookAround(moved)).toEqual(seen);
  const { id } = await moved.createGame({ kind: 'connect-four' });
  expect((await moved.games()).games[0].id).toBe(id);

  await server.stop();
  expect(await copy()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already holds'),
  });
});

test('copy is refused while a server is using either database', async () => {
  const [source, target] = [emptySqlite(), await emptyDatabase()];
  const copy = () => runParlour(['copy', ...source.flags, '--to', target.databaseUrl]);
  const refusal = (place) => ({
    status: 1,
    stderr: expect.stringContaining(`A server is using ${place}`),
  });

  const old = await serveParlour(source.flags);
  expect(await copy()).toMatchObject(refusal(source.data));
  await old.kill();
  const early = await startServer({ database: target });
  expect(await copy()).toMatchObject(refusal('PostgreSQL'));
  await early.stop();
  expect((await copy()).status).toBe(0);
});
