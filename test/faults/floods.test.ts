import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { range } from '../../src/engine/lists.ts';
import { emptyDatabase } from '../support/database.ts';
import { playDrops } from '../support/games.ts';
import { serveParlour } from '../support/process.ts';
import { PASSWORD, signUp } from '../support/users.ts';

test('a game is played to its end while logins queue and connections dawdle', async () => {
  const { url } = await serveParlour([...(await emptyDatabase()).flags, '--no-rate-limit']);
  const [ada, bob] = [await signUp(url, 'ada'), await signUp(url, 'bob')];
  const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });

  const { hostname, port } = new URL(url);
  const dawdlers = range(1, 200).map(() =>
    connect(Number(port), hostname).on('error', () => undefined),
  );
  onTestFinished(() => dawdlers.forEach((socket) => socket.destroy()));
  await Promise.all(dawdlers.map((socket) => once(socket, 'connect')));
  for (const socket of dawdlers) {
    socket.write('POST /api/session HTTP/1.1\r\nHost: x\r\nContent-Length: 100\r\n\r\n{');
  }
  let waiting = 200;
  for (const username of range(1, waiting).map((n) => (n % 2 ? 'ada' : 'bob'))) {
    const login = new Client({ server: url }).logIn({ username, password: PASSWORD });
    void login.then(
      () => waiting--,
      () => undefined,
    );
  }

  await playDrops(id, [ada, bob], '1212121');
  // An order, not a time: moves that queued behind the logins would finish after them.
  expect(waiting).toBeGreaterThan(0);
  const atTheEnd = waiting;
  await expect.poll(() => waiting).toBeLessThan(atTheEnd);
  expect((await ada.game(id)).status).toBe('ended');
});
