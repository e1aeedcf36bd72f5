import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { expect, test, vi } from 'vitest';
import { openSocket } from '../support/socket.ts';
import { startTable } from '../support/table.ts';
import { PASSWORD as password } from '../support/users.ts';

async function setUp() {
  const table = await startTable();
  const { url } = table.server;
  const body = JSON.stringify({ username: 'ada', password });
  const loggedIn = await fetch(`${url}/api/session`, { method: 'POST', body });
  const cookie = loggedIn.headers.get('set-cookie').split(';')[0];
  const authorization = `Bearer ${table.ada.token}`;
  const create = (headers, text = '{"kind":"connect-four"}', path = '/api/games') =>
    fetch(url + path, { method: 'POST', headers, body: text });
  return { ...table, url, cookie, authorization, create };
}

test('a refusal is a problem document', async () => {
  const { url } = await setUp();
  const response = await fetch(`${url}/api/games`);
  expect(response.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect(await response.json()).toEqual({
    title: 'Unauthorized',
    status: 401,
    code: 'not-logged-in',
    detail: expect.stringContaining('Log in'),
  });
});

test('a cookie changes nothing and opens no socket from another site', async () => {
  const { url, cookie, create } = await setUp();
  const foreign = [
    { origin: 'http://elsewhere.test' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ];
  for (const from of foreign) {
    const headers = { cookie, ...from };
    expect(await (await create(headers)).json()).toMatchObject({ status: 403, code: 'cross-site' });
    await expect(openSocket({ server: url }, { headers })).rejects.toThrow('403');
  }
  expect((await create({ cookie, origin: url })).status).toBe(201);
  await openSocket({ server: url }, { headers: { cookie, origin: url } });
});

test('with a token any origin may call, but no origin may send cookies', async () => {
  const { url, authorization, create } = await setUp();
  const origin = 'http://elsewhere.test';
  const preflight = await fetch(`${url}/api/games`, {
    method: 'OPTIONS',
    headers: {
      origin,
      'access-control-request-method': 'DELETE',
      'access-control-request-headers': 'authorization',
    },
  });
  expect(preflight.status).toBe(204);
  expect(preflight.headers.get('access-control-allow-headers')).toBe('authorization');
  const response = await create({ authorization, origin, 'sec-fetch-site': 'cross-site' });
  expect(response.status).toBe(201);
  expect(response.headers.get('access-control-allow-origin')).toBe('*');
  expect(response.headers.has('access-control-allow-credentials')).toBe(false);
});

test('a body is read as JSON whatever its label, and a trailing slash is ignored', async () => {
  const { authorization, create } = await setUp();
  for (const type of ['application/x-www-form-urlencoded', 'text/plain', 'application/json']) {
    const headers = { authorization, 'content-type': type };
    expect((await create(headers, '\uFEFF{"kind":"battleship"}\r\n', '/api/games/')).status).toBe(
      201,
    );
  }
});

test.each([
  ['{"kind":', 400, 'not valid JSON'],
  ['[]', 400, 'must be a JSON object'],
  ['', 400, 'kind is required'],
  [JSON.stringify({ kind: 'x'.repeat(16 * 1024) }), 413, '16 KiB'],
])('a bad body is refused with its cause (%#)', async (text, status, cause) => {
  const { authorization, create } = await setUp();
  const problem = await (await create({ authorization }, text)).json();
  expect(problem).toMatchObject({ status, detail: expect.stringContaining(cause) });
});

test("a request that offers HTTP/2, as Java's do, is an ordinary request", async () => {
  const { url, authorization } = await setUp();
  const headers = { authorization, connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c' };
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  for (const [method, body, status] of [
    ['POST', '{"kind":"battleship"}', 201],
    ['GET', undefined, 200],
  ] as const) {
    const sent = request(`${url}/api/games`, { method, headers, agent }).end(body);
    const [response] = await once(sent, 'response');
    expect(response.resume().statusCode).toBe(status);
  }
  agent.destroy();
});

test('a long poll is not held for a sender who hung up while being identified', async () => {
  const { server, url, authorization } = await setUp();
  const { logins } = server.parlour;
  const identify = logins.identify.bind(logins);
  const turns = vi.spyOn(server.parlour.turns, 'list');
  const arrived = once(server.app.server, 'request');
  vi.spyOn(logins, 'identify').mockImplementationOnce(async (...given) => {
    const [, response] = await arrived;
    poll.destroy();
    await once(response, 'close');
    return identify(...given);
  });
  const poll = request(`${url}/api/turns?kind=battleship&wait=30`, { headers: { authorization } });
  poll.on('error', () => undefined).end();
  await expect
    .poll(() => turns.mock.settledResults)
    .toEqual([{ type: 'fulfilled', value: { games: [], unread: new Map() } }]);
});

test('an unknown route, and an id that cannot be decoded, are 404', async () => {
  const { url, authorization } = await setUp();
  for (const path of ['/api/nothing', '/api/games/%E0%A4%A']) {
    const problem = await (await fetch(url + path, { headers: { authorization } })).json();
    expect(problem).toMatchObject({ status: 404 });
  }
  const page = await fetch(`${url}/games/%zz`, { headers: { authorization } });
  expect([page.status, await page.text()]).toEqual([404, expect.stringContaining('Log out')]);
});

test('pages carry a content security policy, and force nobody onto HTTPS', async () => {
  const { headers } = await fetch(`${(await setUp()).url}/docs`);
  expect(headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  expect(headers.has('strict-transport-security')).toBe(false);
});

test('the server says that it is ready, and describes its routes from their schemas', async () => {
  const { url } = await setUp();
  expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: 'ok' });
  const { openapi, paths, components } = await (await fetch(`${url}/api/openapi.json`)).json();
  expect(openapi).toBe('3.1.0');
  const { requestBody, responses } = paths['/api/games/{id}/actions'].post;
  expect(requestBody.content['application/json'].schema.$ref).toBe('#/components/schemas/Action');
  const [drop] = components.schemas['ConnectFour.Action'].anyOf;
  expect(drop.properties.column).toMatchObject({ type: 'integer' });
  expect(Object.keys(responses.default.content)).toEqual(['application/problem+json']);
  const { clock } = components.schemas['ConnectFour.Tournament'].properties;
  expect(clock.required).toEqual(['seconds', 'increment']);
});
