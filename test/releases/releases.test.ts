// Each folder here is what a release left: a database, what a user could read in it, and its API.
// To keep a new release: KEEP_RELEASE=1.2.0 npx vitest run test/releases
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { sqliteFile } from '../../src/cli/database.ts';
import { emptySqlite } from '../support/database.ts';
import { liveIn, lookAround } from '../support/sample.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';
import { PASSWORD, reconnect } from '../support/users.ts';

const here = new URL('.', import.meta.url);
const releases = readdirSync(here).filter((name) => /^\d/.test(name));

async function currentApi() {
  const { url } = await startServer({ metrics: true });
  return (await fetch(`${url}/api/openapi.json`)).json();
}

/** What a program that relied on `old` would miss in `now`. Wording is free to change. */
function removedFrom(old, now, path = ''): string[] {
  if (typeof old !== 'object' || old === null) return old === now ? [] : [path];
  if (typeof now !== 'object' || now === null) return [path];
  if (Array.isArray(old)) {
    const kept = (item) => now.some((other) => removedFrom(item, other).length === 0);
    return old.flatMap((item, index) => (kept(item) ? [] : [`${path}/${index}`]));
  }
  const isWording = (key) =>
    /^(description|summary|tags)$/.test(key) && !path.endsWith('properties');
  return Object.entries(old).flatMap(([key, value]) =>
    isWording(key) ? [] : removedFrom(value, now[key], `${path}/${key}`),
  );
}

describe.each(releases)('release %s', (release) => {
  const read = (file: string) => readFileSync(new URL(`${release}/${file}`, here), 'utf8');

  test('its database opens whole, and its games go on', async () => {
    const database = emptySqlite();
    new Sqlite(sqliteFile(database)).exec(read('database.sql')).close();
    const { token, seen } = JSON.parse(read('seen.json'));
    const { url } = await startServer({ database, time: new ManualTime() });
    const ada = reconnect({ username: 'ada', token }, url);
    expect(await lookAround(ada)).toMatchObject(seen);

    const { id } = seen.turns.find(({ view }) => view.phase === 'shooting');
    const shot = { type: 'fire', row: 5, column: 2 } as const;
    expect((await ada.act(id, shot)).events).toMatchObject([{ ship: 'patrol boat', sunk: true }]);
    expect(await ada.logIn({ username: 'ada', password: PASSWORD })).toEqual({ username: 'ada' });
  });

  test('nothing in its API has been removed', async () => {
    expect(removedFrom(JSON.parse(read('openapi.json')), await currentApi())).toEqual([]);
  });
});

test('a removed route, field or value would be noticed', async () => {
  const api = await currentApi();
  const poorer = structuredClone(api);
  const { post } = poorer.paths['/api/games'];
  delete poorer.paths['/api/turns'];
  delete post.responses[201].content['application/json'].schema.properties.turns;
  post.requestBody.content['application/json'].schema.properties.kind.enum.pop();
  expect(removedFrom(api, poorer)).toHaveLength(3);
});

function dump(file: string) {
  const sqlite = new Sqlite(file, { readonly: true });
  const objects = sqlite
    .prepare('select type, name, sql from sqlite_schema where sql not null')
    .all();
  const statements = objects.flatMap(({ type, name, sql }) => {
    if (name === 'sqlite_sequence') return [];
    if (type !== 'table') return [sql];
    const values = sqlite.pragma(`table_info(${name})`).map((column) => `quote("${column.name}")`);
    const rows = sqlite
      .prepare(`select ${values.join(" || ', ' || ")} from ${name}`)
      .pluck()
      .all();
    return [sql, ...rows.map((row) => `INSERT INTO ${name} VALUES (${row})`)];
  });
  sqlite.close();
  return statements.map((statement) => `${statement};\n`).join('');
}

if (process.env.KEEP_RELEASE) {
  test('keeps this release', async () => {
    const folder = new URL(`${process.env.KEEP_RELEASE}/`, here);
    const server = await startServer({ time: new ManualTime() });
    const ada = await liveIn(server);
    const seen = await lookAround(ada);
    expect(seen.turns).not.toEqual([]);
    await server.stop();
    mkdirSync(folder);
    writeFileSync(new URL('database.sql', folder), dump(sqliteFile(server.database)));
    writeFileSync(new URL('seen.json', folder), JSON.stringify({ token: ada.token, seen }));
    writeFileSync(new URL('openapi.json', folder), JSON.stringify(await currentApi()));
  });
}
