import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ClientFrame } from '../../src/protocol/live.ts';
import { areas } from '../support/access.ts';
import { startWithRoutes } from '../support/routes.ts';
import { openSocket } from '../support/socket.ts';
import { signUpAs } from '../support/users.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 20);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

const awkward = fc.oneof(
  fc.constantFrom(
    '',
    ' ',
    '\0',
    'a\0b',
    '__proto__',
    'constructor',
    '../..',
    "'",
    '<b>',
    '%',
    '\r\n',
  ),
  fc.constantFrom(
    0,
    -1,
    1.5,
    2 ** 31,
    2 ** 53,
    1e308,
    '9'.repeat(30),
    'x'.repeat(3000),
    null,
    true,
  ),
  fc.string({ unit: 'grapheme' }),
  fc.jsonValue({ maxDepth: 2 }),
);

const words = ['ada', 'bob', 'computer-easy', 'submarine', 'west', 'connect-four', 'battleship'];
const formWords = [...words, '60', 'true', 'swiss', 'add', 'start', 'join', 'remove', 'm', 's'];
const formFields =
  'kind opponent seat clock seconds increment size rated name format intent usernames';

/** Mostly what the schema asks for, so that it gets past validation, with a fault here and there. */
function valuesFor(schema, known: Record<string, string>, name = ''): fc.Arbitrary<unknown> {
  const fitting = () => {
    if (name === 'wait') return fc.constant(0);
    if (known[name]) return fc.constant(known[name]);
    if (schema.anyOf) return fc.oneof(...schema.anyOf.map((each) => valuesFor(each, known)));
    if ('const' in schema || schema.enum)
      return fc.constantFrom(...(schema.enum ?? [schema.const]));
    if (schema.type === 'array') return fc.array(valuesFor(schema.items, known), { maxLength: 3 });
    if (schema.type === 'boolean') return fc.boolean();
    if (schema.type === 'integer' || schema.type === 'number') {
      const min = schema.minimum ?? 0;
      return fc.oneof(fc.integer({ min, max: min + 6 }), fc.constant(schema.maximum ?? 2 ** 40));
    }
    if (schema.patternProperties) {
      const value = fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...formWords) }, awkward);
      return fc.dictionary(fc.constantFrom(...formFields.split(' ')), value, { minKeys: 5 });
    }
    if (schema.type !== 'object') return fc.oneof(fc.constantFrom(...words), awkward);
    const fields = Object.entries(schema.properties ?? {});
    const model = Object.fromEntries(
      fields.map(([key, each]) => [key, valuesFor(each, known, key)]),
    );
    return fc.record(model, { requiredKeys: schema.required ?? [] });
  };
  return name === 'wait' ? fitting() : fc.oneof({ weight: 6, arbitrary: fitting() }, awkward);
}

const asText = (value) => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));
const asFields = (value) =>
  new URLSearchParams(
    Object.entries(Object(value))
      .slice(0, 20)
      .map(([k, v]) => [k, asText(v)]),
  );

/** Sends requests to each route of an area, and gives each with the status of its answer. */
async function fuzz({ rows, subjects }) {
  const table = await startWithRoutes({ metrics: true });
  const { server, routes, tokenFor } = table;
  const sent = [];
  for (const role of ['guest', 'teacher', 'admin'] as const) await signUpAs(server, role);
  for (const { method, url, schema } of routes.filter(
    (each) => rows[`${each.method} ${each.url}`],
  )) {
    const known = url.includes(':') ? await subjects(table, url) : {};
    const caller = url.includes('/admin') ? 'admin' : 'ada';
    const headers = { authorization: `Bearer ${await tokenFor(caller)}` };
    const parts = ['params', 'querystring', 'body'].map((part) =>
      valuesFor(schema[part] ?? {}, known),
    );
    for (const [params, query, body] of fc.sample(fc.tuple(...parts), {
      seed: SEED,
      numRuns: RUNS,
    })) {
      const path = url.replace(/:(\w+)|\*/g, (_, name) =>
        encodeURIComponent(asText(params?.[name])),
      );
      const payload = url.startsWith('/api') ? JSON.stringify(body) : asFields(body);
      const response = await fetch(`${server.url}${path}?${asFields(query)}`, {
        method,
        headers,
        redirect: 'manual',
        body: method === 'GET' ? undefined : payload,
      });
      await response.arrayBuffer();
      sent.push({ method, url, params, query, body, status: response.status });
    }
  }
  return sent;
}

test('no request to any route or form is answered with a 500', async () => {
  const sent = [];
  for (const area of areas) sent.push(...(await fuzz(area)));
  expect(sent.filter(({ status }) => status >= 500)).toEqual([]);
  expect(sent.map(({ status }) => status)).toEqual(
    expect.arrayContaining([200, 201, 303, 400, 404, 409]),
  );
}, 600_000);

test('no frame is answered with a 500, or closes the socket', async () => {
  const { server, ada, subjectFor } = await startWithRoutes();
  const live = await openSocket(ada);
  const frames = valuesFor(server.parlour.kinds.fillIn(ClientFrame), {
    gameId: await subjectFor('/api/live'),
  });
  const sample = fc.sample(frames, { seed: SEED, numRuns: 50 * RUNS });
  for (const frame of sample) live.send(frame);
  live.socket.send(Buffer.from([0xff, 0]));
  live.send({ type: 'follow', gameId: 'the last' });
  await live.next('problem', ({ gameId }) => gameId === 'the last');

  const answers = new Set(live.frames.map(({ type, status }) => status ?? type));
  await expect.poll(() => live.frames.some(({ type }) => type === 'acted')).toBe(true);
  expect(answers).toContain(400);
  expect(live.frames.filter(({ status }) => status >= 500)).toEqual([]);
});
