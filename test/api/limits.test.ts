import { expect, test } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { range } from '../../src/engine/lists.ts';
import { placeFleet } from '../support/games.ts';
import { outcomeOf, refusalOf, tally } from '../support/http.ts';
import { moveShipAbout } from '../support/long-games.ts';
import { startServer } from '../support/server.ts';
import { openSocket } from '../support/socket.ts';
import { startTable } from '../support/table.ts';
import { ManualTime } from '../support/time.ts';
import { PASSWORD as password } from '../support/users.ts';

async function limitedTable() {
  const time = new ManualTime();
  const table = await startTable({}, { time, rateLimit: true });
  time.jump(60_000);
  return { ...table, time };
}

test('a user makes 200 requests a second, whatever others at the address do', async () => {
  const { ada, bob, time } = await limitedTable();
  const burst = (user) => tally(range(1, 205).map(() => user.session()));
  expect(await burst(ada)).toEqual({ ok: 200, '429 too-fast': 5 });
  expect(await burst(bob)).toEqual({ ok: 200, '429 too-fast': 5 });
  expect(await refusalOf(ada.session())).toMatchObject({
    retryAfter: 1,
    detail: expect.stringContaining('200 requests a second'),
  });
  time.jump(1000);
  expect(await outcomeOf(ada.session())).toBe('ok');
});

test('socket frames count as requests', async () => {
  const live = await openSocket((await limitedTable()).bob);
  for (let sent = 0; sent < 200; sent++) live.send({ type: 'ping' });
  expect(await live.next('problem')).toMatchObject({ status: 429 });
});

test('without rate limits nobody is too fast', async () => {
  const { ada } = await startTable({}, { time: new ManualTime(), rateLimit: false });
  expect(await tally(range(1, 205).map(() => ada.session()))).toEqual({ ok: 205 });
});

test('ten failed logins a minute stop one username, even in a burst', async () => {
  const { server, time } = await limitedTable();
  const logIn = (username, guess) =>
    new Client({ server: server.url }).logIn({ username, password: guess });
  const guesses = range(1, 15).map((n) => logIn(n % 2 ? 'ada' : 'ADA', `guess ${n}`));
  expect(await tally(guesses)).toEqual({ '401 wrong-credentials': 10, '429 too-fast': 5 });
  expect(await outcomeOf(logIn('ada', password))).toBe('429 too-fast');
  expect(await tally(range(1, 12).map(() => logIn('bob', password)))).toEqual({ ok: 12 });
  time.jump(60_000);
  expect(await outcomeOf(logIn('ada', password))).toBe('ok');
});

test('an address signs up 120 users a minute', async () => {
  const { url: server } = await startServer({ time: new ManualTime(), rateLimit: true });
  const signUps = range(1, 121).map((n) =>
    new Client({ server }).signUp({ username: `pupil${n}`, password }),
  );
  expect(await tally(signUps)).toEqual({ ok: 120, '429 too-fast': 1 });
});

test('a user creates 200 unfinished games, and ending one makes room', async () => {
  const { ada, bob, id } = await startTable();
  const create = (user) => user.createGame({ kind: 'connect-four' });
  const outcomes = await tally(range(1, 202).map(() => create(ada)));
  expect(outcomes).toEqual({ ok: 199, '409 too-many-games': 3 });
  expect(await outcomeOf(create(bob))).toBe('ok');
  await ada.act(id, { type: 'resign' });
  expect(await outcomeOf(create(ada))).toBe('ok');
});

test('a game of 50,000 events takes no more placements, and can be resigned', async () => {
  const { server, ada, id } = await startTable({ kind: 'battleship' });
  const place = await moveShipAbout(server, ada, id, 24_999);
  expect((await ada.act(id, place)).cursor).toBe(50_000);
  expect((await refusalOf(ada.act(id, place))).detail).toContain('limit of 50,000 events');
  expect(await outcomeOf(ada.act(id, { type: 'resign' }))).toBe('ok');
});

test('a player who fills a game with placements cannot keep the other from playing', async () => {
  const { server, ada, bob, id } = await startTable({ kind: 'battleship' });
  const ship = await moveShipAbout(server, ada, id, 24_500);
  await placeFleet(id, ada, 6);
  expect(await outcomeOf(ada.act(id, ship))).toBe('409 too-many-events');
  await placeFleet(id, bob);
  await moveShipAbout(server, ada, id, 489);
  await ada.act(id, { type: 'start' });
  for (const [turn, player] of [ada, bob, ada, bob].entries()) {
    await player.act(id, { type: 'fire', row: 10, column: 1 + turn });
  }
  expect((await bob.game(id)).turns).toBe(4);
});
