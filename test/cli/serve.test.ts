import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { sqliteFile } from '../../src/cli/database.ts';
import { emptySqlite, scratchFolder } from '../support/database.ts';
import { outcomeOf } from '../support/http.ts';
import { runParlour, serveParlour, startParlour } from '../support/process.ts';
import { freePort } from '../support/programs.js';
import { signUp } from '../support/users.ts';

async function mistakeIn(flags: string[]) {
  const { status, stderr } = await runParlour(['serve', '--port', '0', ...flags]);
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toHaveLength(1);
  return stderr;
}

test('with no command it serves on PORT, and says where, and where its data is', async () => {
  const [{ data, flags }, port] = [emptySqlite(), await freePort()];
  const { printed, output } = startParlour(flags, { PORT: String(port) });
  await printed(/Data is kept/);
  expect(output.stdout.replace(/key=\w{32}\n/, 'key=KEY\n')).toBe(
    `Parlour is running at http://localhost:${port}\nData is kept in ${data}\n` +
      'Only this computer can reach it. To let others in: npm start -- --host 0.0.0.0\n' +
      `There is no admin yet. To become one, open http://localhost:${port}/admin/claim?key=KEY\n`,
  );
  expect((await fetch(`http://localhost:${port}/healthz`)).status).toBe(200);
  expect((await fetch(`http://localhost:${port}/metrics`)).status).toBe(404);
});

test('a port or a folder that another server has is refused, until that one is killed', async () => {
  const { flags } = emptySqlite();
  const first = await serveParlour(flags);
  const samePort = [...emptySqlite().flags, '--port', new URL(first.url).port];
  expect(await mistakeIn(samePort)).toContain('the port is in use');
  expect(await mistakeIn(flags)).toContain('Another server is using');
  await first.kill();
  expect((await fetch(`${(await serveParlour(flags)).url}/healthz`)).status).toBe(200);
});

test('a folder that cannot be written, or holds something else, is named', async () => {
  const { data, flags } = emptySqlite();
  writeFileSync(join(data, 'parlour.db'), 'These are notes, and no database at all.');
  expect(await mistakeIn(flags)).toMatch(/Cannot use the data in .*not a database/);
  expect(await mistakeIn(['--data', join(data, 'parlour.db', 'below')])).toContain(
    'Cannot use the data',
  );
});

test('a database from a newer release is refused untouched', async () => {
  const place = emptySqlite();
  new Sqlite(sqliteFile(place))
    .exec('create table migrations (format integer); insert into migrations values (1), (2), (3)')
    .close();
  const before = readFileSync(sqliteFile(place));
  expect(await mistakeIn(place.flags)).toContain('from a newer Parlour');
  expect(readFileSync(sqliteFile(place))).toEqual(before);
});

test('a PostgreSQL that is not there is named, and its password is not', async () => {
  const address = `127.0.0.1:${await freePort()}/games`;
  const line = await mistakeIn(['--database-url', `postgres://me:hunter22@${address}`]);
  expect(line).toContain(`PostgreSQL at ${address}`);
  expect(line).not.toContain('hunter22');
});

test.each([
  [['--port', 'http'], 'A port is a number'],
  [['--tls-cert', 'cert.pem'], 'both --tls-cert and --tls-key'],
  [['--tls-cert', 'package.json', '--tls-key', 'package.json'], 'as a PEM certificate'],
  [['--tls-cert', 'package.json', '--tls-key', 'src'], 'Cannot read src: it is a folder'],
  [['--netsblox-id', 'school'], 'NetsBlox needs all of'],
])('%j is one plain line', async (flags, cause) => {
  expect(await mistakeIn(['--data', scratchFolder(), ...flags])).toContain(cause);
});

test.each([
  ['--host', ''],
  ['--host', ' '],
  ['--data', ''],
  ['--database-url', ''],
  ['--tls-cert', ''],
  ['--tls-key', ''],
  ['--netsblox-cloud', ''],
  ['--netsblox-id', ''],
])('%s %j is refused as blank', async (flag, value) => {
  expect(await mistakeIn(['--data', scratchFolder(), flag, value])).toMatch(
    new RegExp(`${flag} .*cannot be blank`),
  );
});

test('an empty variable counts as unset', async () => {
  const env = { DATABASE_URL: '', PORT: '' };
  // Half of a TLS pair stops it once the flags have been read, before it takes the default port.
  const flags = ['--data', scratchFolder(), '--tls-cert', 'cert.pem'];
  expect((await runParlour(['serve', ...flags], { env })).stderr).toContain('HTTPS needs both');
});

test('--signup closed and --metrics do as they say', async () => {
  const { url } = await serveParlour([...emptySqlite().flags, '--signup', 'closed', '--metrics']);
  expect(await outcomeOf(signUp(url, 'ada'))).toBe('403 signup-closed');
  const metrics = await (await fetch(`${url}/metrics`)).text();
  expect(metrics).toContain('seconds_count{method="POST",route="/api/users",status="403"} 1');
  expect(metrics).toContain('parlour_database_writable 1');
});
