import { expect, test } from 'vitest';
import { Throttle } from '../../src/accounts/limits.ts';
import { Client } from '../../src/client/client.ts';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { range } from '../../src/engine/lists.ts';
import { placeFleet } from '../support/games.ts';
import { outcomeOf, refusalOf, tally } from '../support/http.ts';
import { moveShipAbout } from '../support/long-games.ts';
import { startServer } from '../support/server.ts';
import { openSocket } from '../support/socket.ts';
import { startTable } from '../support/table.ts';
import { ManualTime } from '../support/time.ts';
import { terms } from '../support/tournaments.ts';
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

test.each(['send', 'ping'])('a socket that floods the server is dropped (%s)', async (method) => {
  const live = await openSocket((await limitedTable()).bob);
  live.socket.on('error', () => undefined);
  for (let sent = 0; sent < 3000; sent++) live.socket[method]('{"type":"ping"}');
  await expect.poll(() => live.socket.readyState).toBe(live.socket.CLOSED);
  expect(live.frames.length).toBeLessThanOrEqual(2200);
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

test("a throttle lets a second's worth through, spaces out the rest, and recovers", () => {
  const throttle = new Throttle(4);
  const delays = range(1, 30).map(() => throttle.delayFor('mallory', 0));
  expect(delays.slice(0, 7)).toEqual([0, 0, 0, 0, 250, 500, 750]);
  expect(delays.at(-1)).toBe(5000);
  expect([throttle.delayFor('ada', 0), throttle.delayFor('mallory', 6000)]).toEqual([0, 0]);
});

test('refusals and anonymous posts that come too often are answered late', async () => {
  const { server, ada, bob } = await limitedTable();
  const { limits } = server.parlour;
  limits.refusals = new Throttle(2);
  limits.anonymousPosts = new Throttle(2);
  await tally(range(1, 200).map(() => ada.session()));
  const thrice = async (send) => {
    const start = performance.now();
    const outcomes = await Promise.all(range(1, 3).map(send));
    return [outcomes[0], performance.now() - start > 450];
  };
  const stranger = new Client({ server: server.url });
  const restart = () => fetch(`${server.url}/restart_game`, { method: 'POST', redirect: 'manual' });
  expect(
    await Promise.all([
      thrice(() => outcomeOf(stranger.logIn({ username: 'nobody', password }))),
      thrice(() => outcomeOf(ada.session())),
      thrice(async () => (await restart()).status),
    ]),
  ).toEqual([
    ['401 wrong-credentials', true],
    ['429 too-fast', true],
    [303, true],
  ]);
  expect(await outcomeOf(bob.session())).toBe('ok');
});

test('an organiser creates 100 tournaments in a day, even if each is cancelled', async () => {
  const time = new ManualTime();
  const { ada, bob } = await startTable({}, { time });
  const api = new TournamentClient(ada);
  for (let count = 0; count < 100; count++) await api.cancel((await api.create(terms)).id);
  expect(await refusalOf(api.create(terms))).toMatchObject({
    code: 'too-many-tournaments',
    detail: expect.stringContaining('100 new tournaments in 24 hours'),
  });
  expect(await outcomeOf(new TournamentClient(bob).create(terms))).toBe('ok');
  time.jump(86_400_000);
  expect(await outcomeOf(api.create(terms))).toBe('ok');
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

test('a user creates 10,000 games an hour, however soon they end', async () => {
  const { server, ada, bob, id, time } = await limitedTable();
  const { id: userId } = await server.parlour.accounts.named('ada');
  for (let games = 2; games < 10_000; games++) server.parlour.limits.newGames.count(userId);
  const create = (user) => user.createGame({ kind: 'connect-four' });
  expect(await outcomeOf(create(ada))).toBe('ok');
  await ada.act(id, { type: 'resign' });
  expect((await refusalOf(create(ada))).detail).toContain('new games an hour');
  expect(await outcomeOf(create(bob))).toBe('ok');
  time.jump(3_600_000);
  expect(await outcomeOf(create(ada))).toBe('ok');
});
