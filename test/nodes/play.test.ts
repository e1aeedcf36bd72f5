import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { fleetInRows, playDrops } from '../support/games.ts';
import { outcomeOf, tally } from '../support/http.ts';
import { dropListeners, startNodes } from '../support/nodes.ts';
import { startServer } from '../support/server.ts';
import { openSocket } from '../support/socket.ts';
import { ManualTime } from '../support/time.ts';
import { reconnect } from '../support/users.ts';

const kind = 'connect-four';
const drop = (column) => ({ type: 'drop', column }) as const;

describe('with two processes', () => {
  test('a move made on one is at once readable, pushed and polled on the other', async () => {
    const { ada, bob } = await startNodes();
    const live = await openSocket(bob[1]);
    const { id } = await ada[0].createGame({ kind, opponent: 'bob' });
    expect(await live.next('news')).toMatchObject({ gameId: id, about: 'created' });
    live.send({ type: 'follow', gameId: id });
    const present = async () => (await ada[0].events(id, { summary: true })).summary.present;
    await expect.poll(present).toEqual([1]);

    for (const [turn, column] of [...'1212121'].entries()) {
      const [player, node] = [[ada, bob][turn % 2], (turn >> 1) % 2];
      const poll = bob[1 - node].events(id, { after: turn, wait: 30 });
      const answer = await player[node].act(id, drop(Number(column)));
      expect((await ada[1 - node].game(id)).cursor).toBe(answer.cursor);
      expect(await poll).toEqual(answer);
    }
    await live.next('events', ({ cursor }) => cursor === 8);
    expect(live.frames.flatMap(({ events = [] }) => events)).toEqual(
      (await ada[0].events(id)).events,
    );

    await ada[0].deleteGame(id);
    expect(await outcomeOf(bob[1].game(id))).toBe('404 unknown-game');
    await bob[0].logOut();
    expect(await live.closed).toBe(4401);
  });

  test('what is asked of both at once happens once', async () => {
    const { ada, bob } = await startNodes();
    const onBoth = (user, ask) => Promise.all(user.map(ask));

    const fleets = await ada[0].createGame({ kind: 'battleship', opponent: 'bob' });
    const placements = [ada, bob].flatMap((user) =>
      fleetInRows().map((action, n) => user[n % 2].act(fleets.id, action)),
    );
    expect(await tally(placements)).toEqual({ ok: 10 });

    const games = await Promise.all(
      range(1, 6).map(() => ada[0].createGame({ kind, opponent: 'bob', rated: true })),
    );
    const play = async ({ id }, n) => {
      const [first, retry] = await onBoth(ada, (node) => node.act(id, drop(1), 'key'));
      expect(retry).toEqual(first);
      const race = await tally(bob.map((node) => node.act(id, drop(2))));
      expect(race).toEqual({ ok: 1, '409 not-your-turn': 1 });
      await playDrops(id, [ada[n % 2], bob[n % 2]], '12121');
    };
    await Promise.all(games.map(play));
    expect((await ada[1].user('bob')).ratings[kind].games).toBe(6);

    await Promise.all([...ada, ...bob].map((user) => user.rematch(games[0].id)));
    await Promise.all([...ada, ...bob].map((user) => user.seek(kind)));
    const { games: begun } = await ada[0].games({ kind, status: 'playing' });
    expect(begun.map(({ creator }) => creator)).toEqual([null, 'ada']);
  });

  test('the computer replies once, and still does when the node that was asked is killed', async () => {
    const { nodes, ada } = await startNodes();
    const { id } = await ada[0].createGame({ kind, opponent: 'computer-medium' });
    for (const [round, column] of [1, 7, 2].entries()) {
      await ada[0].act(id, drop(column));
      if (round === 2) await nodes[0].kill();
      expect(await ada[1].turns({ wait: 30 })).toMatchObject([{ id, turns: 2 * round + 2 }]);
    }
  });

  test('a dropped LISTEN connection misses no event', async () => {
    const { database, ada, bob } = await startNodes();
    const { id } = await ada[0].createGame({ kind, opponent: 'bob' });
    const live = await openSocket(bob[1]);
    live.send({ type: 'follow', gameId: id });
    await live.next('events');

    expect(await dropListeners(database.databaseUrl)).toBe(2);
    const { events } = await ada[0].act(id, drop(4));
    expect((await live.next('events')).events).toEqual(events);
  });
});

test('a flag falls once, and a node that stops gives no time back while another is up', async () => {
  const time = new ManualTime();
  const first = await startServer({ time });
  const [second] = [
    await startServer({ time, database: first.database }),
    await startServer({ time, database: first.database }),
  ];
  const [ada, bob] = [await first.user('ada'), await first.user('bob')];
  const { id } = await ada.createGame({
    kind,
    opponent: 'bob',
    clock: { seconds: 20 },
    rated: true,
  });
  await playDrops(id, [ada, bob], '44');
  await first.stop();
  await time.pass(20_000);

  const watcher = reconnect(bob, second.url);
  expect(await watcher.game(id)).toMatchObject({
    cursor: 3,
    result: { winner: 1, reason: 'timeout' },
  });
  expect((await watcher.user('bob')).ratings[kind].games).toBe(1);
});
