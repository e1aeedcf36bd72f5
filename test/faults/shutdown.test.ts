import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { emptyDatabase } from '../support/database.ts';
import { serveParlour } from '../support/process.ts';
import { openSocket } from '../support/socket.ts';
import { startTable } from '../support/table.ts';
import { reconnect, signUp } from '../support/users.ts';

test('SIGTERM finishes what is in flight, releases polls and sockets, and exits cleanly', async () => {
  const { flags } = await emptyDatabase();
  const server = await serveParlour(flags);
  const [ada, bob] = [await signUp(server.url, 'ada'), await signUp(server.url, 'bob')];
  const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
  const live = await openSocket(ada);
  const poll = bob.events(id, { wait: 30 });
  await expect
    .poll(async () => (await ada.events(id, { summary: true })).summary.present)
    .toEqual([1]);

  const { hostname, port } = new URL(server.url);
  const silent = connect(Number(port), hostname).on('error', () => undefined);
  const headers = { authorization: `Bearer ${ada.token}`, expect: '100-continue' };
  const move = request(`${server.url}/api/games/${id}/actions`, { method: 'POST', headers });
  await once(move, 'continue');

  const exited = server.kill('SIGTERM');
  expect(await poll).toEqual({ events: [], cursor: 0 });
  const [response] = await once(move.end('{"type":"drop","column":4}'), 'response');
  expect(response.statusCode).toBe(200);
  expect(await live.closed).toBe(1001);
  expect(await exited).toMatchObject({ status: 0, stderr: '' });
  silent.destroy();

  const restarted = await serveParlour(flags);
  expect((await reconnect(ada, restarted.url).game(id)).view.moves).toBe('4');
});

test('a request that arrives while the server is stopping is told to try again', async () => {
  const { server, ada, bob, id } = await startTable();
  const poll = bob.events(id, { wait: 30 });
  await expect
    .poll(async () => (await ada.events(id, { summary: true })).summary.present)
    .toEqual([1]);
  const authorization = `Bearer ${ada.token}`;
  const headers = { authorization, expect: '100-continue' };
  const move = request(`${server.url}/api/games/${id}/actions`, { method: 'POST', headers });
  await once(move, 'continue');
  const stopped = server.stop();
  await poll;

  const late = await fetch(`${server.url}/api/games`, { headers: { authorization } });
  expect(await late.json()).toMatchObject({
    status: 503,
    code: 'stopping',
    detail: expect.stringContaining('Try again'),
  });
  expect(Object.fromEntries(late.headers)).toMatchObject({
    'content-type': expect.stringContaining('application/problem+json'),
    'retry-after': '1',
    'access-control-allow-origin': '*',
    connection: 'close',
  });
  const page = await fetch(`${server.url}/login`);
  expect([page.status, await page.text()]).toEqual([503, expect.stringContaining('is stopping')]);
  await expect(openSocket(ada)).rejects.toThrow('503');

  await once(move.end('{"type":"drop","column":4}'), 'response');
  await stopped;
});
