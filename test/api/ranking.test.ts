import { expect, test } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { byHand, playDrops } from '../support/games.ts';
import { outcomeOf } from '../support/http.ts';
import { openSocket } from '../support/socket.ts';
import { startTable } from '../support/table.ts';
import { ManualTime } from '../support/time.ts';

async function play(first, second, columns: string, game = {}) {
  const { id } = await first.createGame({
    kind: 'connect-four',
    opponent: second.username,
    ...game,
  });
  await playDrops(id, [first, second], columns);
  return id;
}

async function twoPeople(options = {}) {
  const table = await startTable({}, options);
  return {
    ...table,
    ada: await byHand(table.ada),
    bob: await byHand(table.bob),
    program: table.bob,
  };
}

test('the ten best wins are those of fewest turns, and the earlier takes a tie', async () => {
  const time = new ManualTime();
  const { ada, bob } = await twoPeople({ time });
  const slow = await play(ada, bob, '12121232');
  const quick = [];
  for (let n = 0; n < 11; n++) {
    time.jump(1);
    quick.push(await play(ada, bob, '1212121'));
  }
  const topTen = quick.slice(0, 10).map((gameId) => ({ turns: 7, username: 'ada', gameId }));
  expect(await bob.scores()).toEqual(topTen);
  expect(await ada.scores({ user: 'bob' })).toEqual([{ turns: 8, username: 'bob', gameId: slow }]);
  expect(await ada.scores({ kind: 'battleship' })).toEqual([]);
});

test('someone who is not logged in sees only turns', async () => {
  const { server, ada, bob } = await twoPeople();
  await play(ada, bob, '1212121');
  const stranger = new Client({ server: server.url });
  expect(await stranger.scores()).toEqual([{ turns: 7 }]);
  expect(await outcomeOf(stranger.scores({ user: 'ada' }))).toBe('401 not-logged-in');
});

test('a resignation does not score, and a win over a bot only in my own table', async () => {
  const { ada, bob } = await twoPeople();
  await bob.act(await play(ada, bob, '44'), { type: 'resign' });
  await bob.markAsBot(true);
  const gameId = await play(ada, bob, '1212121');
  expect(await ada.scores()).toEqual([]);
  expect(await ada.scores({ user: 'ada' })).toEqual([{ turns: 7, username: 'ada', gameId }]);
});

test('one action by a program keeps a game out of the community table, across a restart', async () => {
  const { server, ada, bob, program } = await twoPeople();
  const action = { type: 'drop', column: 2 };
  const socket = await openSocket(program);
  const ways = [
    (id) => program.act(id, action),
    (id) => bob.call('POST', ['games', id, 'actions'], { body: action, query: { program: true } }),
    (gameId) => (socket.send({ type: 'act', gameId, action, ref: 1 }), socket.next('acted')),
    (id) => bob.act(id, action),
  ];
  const ids = [];
  for (const drop of ways) {
    ids.push(await play(ada, bob, '1'));
    await drop(ids.at(-1));
  }
  await server.stop();
  await server.startAgain();
  for (const id of ids) await playDrops(id, [ada, bob], '12121');
  expect(await ada.scores()).toEqual([{ turns: 7, username: 'ada', gameId: ids[3] }]);
  expect(await ada.scores({ user: 'ada' })).toHaveLength(4);
});

test('a hunt won with hints, or in a fair cave, does not score', async () => {
  const { ada } = await startTable();
  for (const fair of [false, true]) {
    const { id } = await ada.createGame({ kind: 'treasure-hunt', options: { fair } });
    while (!(await ada.game(id)).result) {
      const { events } = await ada.act(id, { type: 'hint' });
      await ada.act(id, events[0].hint.action);
    }
  }
  expect((await ada.user('ada')).records['treasure-hunt'].won).toBeGreaterThan(0);
  expect(await ada.scores({ kind: 'treasure-hunt', user: 'ada' })).toEqual([]);
});

test('a rated game moves both ratings, and a casual one neither', async () => {
  const { ada, bob } = await startTable();
  await play(ada, bob, '1212121');
  expect((await ada.user('ada')).ratings).toEqual({});
  const gameId = await play(ada, bob, '1212121', { rated: true });

  const winner = { rating: 1662.31, deviation: 290.32, games: 1, provisional: true };
  const loser = { ...winner, rating: 1337.69 };
  expect(await ada.user('ada')).toMatchObject({
    ratings: { 'connect-four': winner },
    records: { 'connect-four': { won: 2, lost: 0, drawn: 0 } },
  });
  expect((await ada.call('GET', ['leaderboard'])).leaders).toEqual([
    { username: 'ada', bot: false, ...winner },
    { username: 'bob', bot: false, ...loser },
  ]);
  const { history } = await ada.call('GET', ['users', 'bob', 'ratings', 'connect-four']);
  expect(history).toMatchObject([{ rating: loser.rating, gameId }]);
});

test('rated games that end at once are each counted', async () => {
  const { ada, bob } = await startTable();
  await Promise.all([1, 2, 3, 4, 5].map(() => play(ada, bob, '1212121', { rated: true })));
  expect(await ada.user('bob')).toMatchObject({
    ratings: { 'connect-four': { games: 5 } },
    records: { 'connect-four': { won: 0, lost: 5, drawn: 0 } },
  });
});

test('deleting a rated game in progress resigns it, and no deletion undoes a rating or a record', async () => {
  const { ada, bob } = await startTable();
  await ada.deleteGame(await play(ada, bob, '44', { rated: true }));
  expect((await ada.user('ada')).ratings['connect-four'].rating).toBe(1337.69);

  const won = await play(ada, bob, '1212121', { rated: true });
  const profile = await ada.user('ada');
  expect(profile.records).toEqual({ 'connect-four': { won: 1, lost: 1, drawn: 0 } });
  await ada.deleteGame(won);
  expect(await ada.user('ada')).toEqual(profile);
});

const YEAR = 365 * 24 * 3_600_000;

/** ada has won 30 of 40 against bob, and eve her only game. */
async function afterASeason() {
  const time = new ManualTime();
  const table = await startTable({}, { time });
  const { server, ada, bob, eve } = table;
  const beat = async (winner, loser) =>
    loser.act(await play(winner, loser, '44', { rated: true }), { type: 'resign' });
  for (let game = 0; game < 40; game++) await (game % 4 ? beat(ada, bob) : beat(bob, ada));
  await beat(eve, await server.user('dan'));
  const leaders = async () => (await ada.call('GET', ['leaderboard'])).leaders;
  return { ...table, time, beat, leaders };
}

test('provisional ratings come after settled ones, and an unused rating becomes provisional', async () => {
  const { time, ada, bob, beat, leaders } = await afterASeason();
  const atFirst = await leaders();
  expect(atFirst).toMatchObject([
    { username: 'ada', provisional: false },
    { username: 'bob', provisional: false },
    { username: 'eve', provisional: true },
    { username: 'dan', provisional: true },
  ]);
  expect(atFirst[2].rating).toBeGreaterThan(atFirst[0].rating);

  time.setClockBy(-YEAR);
  expect(await leaders()).toEqual(atFirst);

  time.setClockBy(4 * YEAR);
  const [first, aged] = await leaders();
  expect(first.username).toBe('eve');
  expect(aged).toMatchObject({ username: 'ada', rating: atFirst[0].rating, provisional: true });
  expect(aged.deviation).toBeGreaterThan(140);
  expect(aged).toMatchObject((await bob.user('ada')).ratings['connect-four']);

  // At the deviation that she had, this loss would cost about 20 points.
  await beat(bob, ada);
  const { rating } = (await bob.user('ada')).ratings['connect-four'];
  expect(aged.rating - rating).toBeGreaterThan(60);
});

test("a game is rated as usual after the host's clock is set back", async () => {
  const time = new ManualTime();
  const { ada, bob } = await startTable({}, { time });
  await play(ada, bob, '1212121', { rated: true });
  time.setClockBy(-50 * YEAR);
  await play(ada, bob, '1212121', { rated: true });
  expect((await ada.user('ada')).ratings['connect-four'].rating).toBeCloseTo(1720, 0);
});
