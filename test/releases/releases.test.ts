// Each folder here is what a release left: a database, what a user read in it, and its interfaces.
// To keep a new release: KEEP_RELEASE=1.2.0 npx vitest run --project sqlite test/releases
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { GameChain } from '../../src/adapters/battleship-service/game-chain.ts';
import { sqliteFile } from '../../src/cli/database.ts';
import { findRoomGameId } from '../../src/store/rooms.ts';
import { postgres } from '../support/database.ts';
import { liveIn, lookAround, role } from '../support/sample.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';
import { PASSWORD, reconnect } from '../support/users.ts';
import { breaksIn } from './breaks.ts';
import { databaseOf } from './database.ts';
import { interfaces } from './interfaces.ts';

const here = new URL('.', import.meta.url);
const releases = readdirSync(here).filter((name) => /^\d/.test(name));

/** What a release showed wrongly, each with its upgrade note in CHANGELOG.md. */
const corrections = {
  '0.1.0'({ tournament }) {
    // It counted a game that was still in progress.
    expect(tournament.standings[1].buchholz).toBe(2);
    tournament.standings[1].buchholz = 1;
  },
};

describe.each(releases)('release %s', (release) => {
  const read = (file: string) => readFileSync(new URL(`${release}/${file}`, here), 'utf8');

  test('its database opens whole, and its games go on', async () => {
    const database = await databaseOf(release);
    const { token, seen } = JSON.parse(read('seen.json'));
    corrections[release]?.(seen);
    const { url, parlour } = await startServer({ database, time: new ManualTime() });
    const ada = reconnect({ username: 'ada', token }, url);
    expect(await lookAround(ada)).toMatchObject(seen);
    const room = await new GameChain(parlour.database, parlour.ledger).current(
      await findRoomGameId(parlour.database.sql, role.projectId),
    );
    expect(room.record.seats).toMatchObject([{ alias: 'player 1' }, null]);

    const { id } = seen.turns.find(({ view }) => view.phase === 'shooting');
    const shot = { type: 'fire', row: 5, column: 2 } as const;
    const again = await ada.act(id, { ...shot, column: 1 }, 'a key');
    expect(again).toMatchObject({ cursor: 17, events: [{ seq: 17, ship: 'patrol boat' }] });
    expect((await ada.act(id, shot)).events).toMatchObject([{ ship: 'patrol boat', sunk: true }]);
    expect(await ada.logIn({ username: 'ada', password: PASSWORD })).toEqual({ username: 'ada' });
  });

  test.each(Object.keys(interfaces))('nothing in its %s.json has been broken', async (name) => {
    expect(breaksIn(JSON.parse(read(`${name}.json`)), await interfaces[name]())).toEqual([]);
  });
});

test('a removed route, field or value would be noticed', async () => {
  const api = await interfaces.openapi();
  const poorer = structuredClone(api);
  const { post } = poorer.paths['/api/games'];
  delete poorer.paths['/api/turns'];
  delete post.responses[201].content['application/json'].schema.properties.turns;
  post.requestBody.content['application/json'].schema.properties.kind.enum.pop();
  expect(breaksIn(api, poorer)).toHaveLength(3);
});

test('a new demand on a request would be noticed, and a new field in an answer allowed', async () => {
  const api = await interfaces.openapi();
  const stricter = structuredClone(api);
  const { get, post } = stricter.paths['/api/games'];
  post.requestBody.content['application/json'].schema.required.push('seat');
  post.responses[201].content['application/json'].schema.required.push('colour');
  get.parameters.push({ in: 'query', name: 'colour', required: true });
  stricter.paths['/api/scores'].get.security = post.security;
  stricter.paths['/api/games/{id}/rematch'].post.requestBody = post.requestBody;
  expect(breaksIn(api, stricter).sort()).toEqual([
    '/paths//api/games/get needs colour',
    '/paths//api/games/post/requestBody/content/application/json/schema needs seat',
    '/paths//api/games/{id}/rematch/post needs a body',
    '/paths//api/scores/get needs a login',
  ]);
});

test.each([
  ['frames', 'loses one', (frames) => frames.anyOf.pop()],
  ['frames', 'needs a field', (frames) => frames.anyOf[0].required.push('after')],
  ['commands', 'loses a flag', ({ serve }) => delete serve.flags['--host']],
  ['commands', 'needs a flag', ({ serve }) => serve.required.push('--host')],
  ['client', 'loses a type', (names) => names.splice(names.indexOf('Pov'), 1)],
])('it would be noticed if %s.json %s', (name, _how, change) => {
  const changed = structuredClone(interfaces[name]());
  change(changed);
  expect(breaksIn(interfaces[name](), changed)).toHaveLength(1);
});

test.skipIf(postgres)('the sample that a release keeps has a row in every table', async () => {
  const server = await startServer({ time: new ManualTime() });
  await liveIn(server);
  await server.stop();
  const text = dump(sqliteFile(server.database));
  const tables = [...text.matchAll(/^CREATE TABLE "(\w+)"/gm)].map(([, name]) => name);
  expect(tables).toContain('rooms');
  expect(tables.filter((name) => !text.includes(`INSERT INTO ${name} `))).toEqual([]);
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
    for (const [name, current] of Object.entries(interfaces)) {
      writeFileSync(new URL(`${name}.json`, folder), JSON.stringify(await current()));
    }
  });
}
