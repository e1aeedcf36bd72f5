import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { emptyDatabase } from '../support/database.ts';
import { placeFleet } from '../support/games.ts';
import { serveParlour } from '../support/process.ts';
import { openSocket } from '../support/socket.ts';
import { PASSWORD, signUp } from '../support/users.ts';

test('the most verbose log is JSON, and holds no password, token, cookie, fleet or hazard', async () => {
  const server = await serveParlour([...(await emptyDatabase()).flags, '--log-level', 'trace']);
  const ada = await signUp(server.url, 'ada');
  const body = JSON.stringify({ username: 'ada', password: PASSWORD });
  const logIn = (text: string) =>
    fetch(`${server.url}/api/session`, { method: 'POST', body: text });
  const cookie = (await logIn(body)).headers.get('set-cookie').split(';')[0];
  await logIn(body.slice(0, -1));
  await fetch(`${server.url}/nowhere?token=${ada.token}`, { headers: { cookie } });

  const { id } = await ada.createGame({ kind: 'battleship', opponent: 'computer-easy' });
  await placeFleet(id, ada);
  await ada.createGame({ kind: 'treasure-hunt' });
  const live = await openSocket(ada);
  live.socket.send(ada.token.repeat(1000));
  await live.closed;
  const notLive = `${server.url.replace('http', 'ws')}/api/scores?token=${ada.token}`;
  await once(new WebSocket(notLive), 'close');

  const { hostname, port } = new URL(server.url);
  const broken = connect(Number(port), hostname).resume();
  await once(broken.end(`GET / HTTP/1.1\r\nCookie: ${cookie}\r\nno colon\r\n\r\n`), 'close');

  const { stdout, stderr } = await server.kill('SIGTERM');
  const log = stdout.split('\n').filter((line) => line.startsWith('{'));
  expect(log.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ method: 'POST', path: '/api/games', status: 201, user: 'ada' }),
  );
  const secrets = [PASSWORD, ada.token, cookie.split('=')[1], 'facing', 'submarine', 'pits'];
  const asBytes = secrets.map((secret) => Buffer.from(secret).join());
  expect([...secrets, ...asBytes].filter((secret) => (stdout + stderr).includes(secret))).toEqual(
    [],
  );
});
