import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { emptyDatabase } from '../support/database.ts';
import { serveParlour } from '../support/process.ts';
import { openSocket } from '../support/socket.ts';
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
