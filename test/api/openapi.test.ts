import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { Type } from 'typebox';
import Schema from 'typebox/schema';
import { describe, expect, test } from 'vitest';
import { breaksIn } from '../releases/breaks.ts';
import { inlined } from '../releases/interfaces.ts';
import { errorsIn } from '../support/compile.ts';
import { postgres } from '../support/database.ts';
import { kindsWith } from '../support/outside-kinds.ts';
import { startServer } from '../support/server.ts';

const Tree = Type.Cyclic(
  { Node: Type.Object({ total: Type.Integer(), next: Type.Optional(Type.Ref('Node')) }) },
  'Node',
);
const kinds = (await kindsWith('highest', 'sudden')).map((kind) =>
  kind.id === 'sudden' ? { ...kind, view: Tree, howToPlay: 'Add <b>up</b> to `10`.' } : kind,
);

async function serve(options = {}) {
  const server = await startServer({ kinds, metrics: true, ...options });
  return { server, document: await (await fetch(`${server.url}/api/openapi.json`)).json() };
}

test('every operation has an id of its own', async () => {
  const { document } = await serve();
  const operations = Object.values(document.paths).flatMap(Object.values);
  expect(operations.filter(({ operationId }) => !/^[a-z]\w+$/.test(operationId ?? ''))).toEqual([]);
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
});

test.skipIf(postgres)(
  "a generated client knows each kind's options, actions, events and view",
  async () => {
    const { document } = await serve();
    const errors = errorsIn({
      'api.ts': astToString(await openapiTypescript(document)),
      'use.ts': `
      import type { components, operations } from './api.js';
      type Body<Id extends 'createGame' | 'act' | 'createTournament'> =
        operations[Id]['requestBody']['content']['application/json'];
      declare const game: operations['getGame']['responses'][200]['content']['application/json'];
      declare const event: components['schemas']['Battleship.Event'];

      const ten: Body<'createGame'> = { kind: 'battleship', options: { size: 10 } };
      const outside: Body<'createGame'> = { kind: 'highest', options: { rounds: 3 } };
      const actions: Body<'act'>[] = [{ type: 'drop', column: 4 }, { type: 'pick', number: 1 }];
      const noBody: operations['takeSeat']['requestBody'] = undefined;
      if (game.kind === 'connect-four') game.view.board satisfies (number | null)[][];
      if (game.kind === 'battleship') game.options.size satisfies number;
      if (game.kind === 'treasure-hunt') game.view.hint?.action.room satisfies number | undefined;
      if (game.kind === 'sudden') game.view.next?.next?.total satisfies number | undefined;
      if (event.type === 'hit') [event.seq, event.sunk] satisfies [number, boolean];

      if (game.kind === 'battleship') game.view.board;
      const text: Body<'createGame'> = { kind: 'battleship', options: { size: 'ten' } };
      const foreign: Body<'createGame'> = { kind: 'treasure-hunt', options: { size: 10 } };
      const short: Body<'act'> = { type: 'fire', row: 1 };`,
    });
    expect(errors).toEqual([
      expect.stringMatching(/game.view.board;: Property 'board' does not exist/),
      expect.stringMatching(/^const text/),
      expect.stringMatching(/^const foreign/),
      expect.stringMatching(/^const short/),
    ]);
  },
);

test('real games fit the schemas, and so does a game whose kind has gone', async () => {
  const { server, document } = await serve();
  const ada = await server.user('ada');
  await server.user('bob');
  const fits = ({ components }, name: string, value: unknown) =>
    Schema.Check({ components, $ref: `#/components/schemas/${name}` }, value);

  for (const { id: kind, seats, exampleActions } of await ada.kinds()) {
    const { id } = await ada.createGame({ kind, opponent: seats.max > 1 ? 'bob' : null });
    for (const action of [...exampleActions, { type: 'resign' }]) await ada.act(id, action);
  }
  const { games } = await ada.call('GET', ['account', 'games']);
  expect(games).toHaveLength(kinds.length);
  expect(games.filter((game) => !fits(document, 'ArchivedGame', game))).toEqual([]);
  expect(fits(document, 'ArchivedGame', { ...games.at(-1), view: {} })).toBe(false);

  await server.stop();
  const fewer = await serve({ database: server.database, kinds: kinds.slice(1) });
  const page = await (await fewer.server.user('eve')).games({ user: 'ada' });
  expect(page.games.some(({ available }) => !available)).toBe(true);
  expect(fits(fewer.document, 'GamePage', page)).toBe(true);
});

test('/api/kinds describes each kind to anyone', async () => {
  const { server } = await serve();
  const answer = await (await fetch(`${server.url}/api/kinds`)).json();
  expect(answer.kinds.map(({ id }) => id)).toEqual(kinds.map(({ id }) => id));
  expect(answer.kinds[1]).toMatchObject({
    title: 'Battleship',
    seats: { min: 2, max: 2 },
    options: { properties: { size: { default: 10 } } },
    view: { required: expect.arrayContaining(['fleets']) },
  });
  expect(answer.kinds[3]).toMatchObject({
    actions: [{ properties: { type: { const: 'pick' } } }],
    blurb: null,
    events: null,
    view: null,
  });
});

describe('/docs', () => {
  /** The commands of one section of the page. */
  function commandsIn(html: string, id: string): string[] {
    const section = html.split(`id="${id}"`)[1].split(/<details|<\/section/)[0];
    return [...section.matchAll(/<pre[^>]*>(.*?)<\/pre>/gs)].map(([, text]) =>
      text.replaceAll('&quot;', '"').replaceAll('&amp;', '&'),
    );
  }

  test.each(['connect-four', 'battleship', 'treasure-hunt', 'highest'])(
    'has requests that begin a game of %s when a shell runs them',
    async (kind) => {
      const { server } = await serve();
      const { token } = await server.user('ada');
      const html = await (await fetch(`${server.url}/docs`)).text();
      const env = { PATH: process.env.PATH, TOKEN: token };
      const run = async (commands: string) => {
        const script = `${commandsIn(html, 'setting-up')[0]}\n${commands}`;
        const { stdout } = await promisify(execFile)('sh', ['-c', script], { env });
        return stdout
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line));
      };

      const [create, wait, act, look] = commandsIn(html, `kind-${kind}`);
      const [created] = await run(create);
      expect(created).toMatchObject({ kind, status: 'playing' });
      env.ID = created.id;
      const [{ games }] = await run(wait);
      if (kind === 'highest') env.ACTION = JSON.stringify(games[0].legalActions[0]);
      for (const answer of await run(act)) expect(answer).toHaveProperty('events.0.type');
      expect((await run(look))[0].cursor).toBeGreaterThan(created.cursor);
    },
  );

  test("shows a kind's words as text, and says when the computer cannot play it", async () => {
    const html = await (await fetch(`${(await serve()).server.url}/docs`)).text();
    expect(html).toContain('Add &lt;b>up&lt;/b> to <code>10</code>.');
    expect(html.match(/The computer cannot play/g)).toHaveLength(1);
  });
});

test.skipIf(postgres)(
  'the comparison of releases sees through named schemas and unions by kind',
  async () => {
    const document = await (await fetch(`${(await startServer()).url}/api/openapi.json`)).json();
    const breaksAfter = (change) => {
      const changed = structuredClone(document);
      change(changed.components.schemas);
      return breaksIn(inlined(document), inlined(changed));
    };
    const seconds = (schemas) => schemas.TimeControl.properties.seconds;
    const breaks = [
      (schemas) => delete schemas['Battleship.Pov'].properties.turns,
      (schemas) => schemas['Battleship.Pov'].required.pop(),
      (schemas) => delete schemas['Battleship.View'].properties.afloat,
      (schemas) => schemas['Battleship.NewGame'].required.push('seat'),
      (schemas) => schemas['Battleship.Action'].anyOf.shift(),
      (schemas) => schemas['Battleship.Event'].anyOf.pop(),
      (schemas) => schemas.NewGame.oneOf.pop(),
      (schemas) => (seconds(schemas).maximum -= 1),
      (schemas) => (seconds(schemas).minimum += 1),
      (schemas) => (schemas['Battleship.Options'].properties.size.maximum += 1),
    ];
    expect(breaks.filter((change) => breaksAfter(change).length === 0).map(String)).toEqual([]);
    expect(breaksAfter((schemas) => (seconds(schemas).maximum += 1))).toEqual([]);
    expect(breaksAfter((schemas) => delete seconds(schemas).minimum)).toEqual([]);
  },
);
