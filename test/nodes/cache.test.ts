import { expect, test, vi } from 'vitest';
import { playDrops } from '../support/games.ts';
import { outcomeOf } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { dropListeners } from '../support/nodes.ts';
import { openSocket } from '../support/socket.ts';
import { ManualTime } from '../support/time.ts';
import { PASSWORD, reconnect } from '../support/users.ts';

const drop = (column) => ({ type: 'drop', column }) as const;

/** Two nodes in this process. `ada[n]` and `bob[n]` call node n, and node 1 has the game cached. */
async function startPair(terms = {}) {
  const time = new ManualTime();
  const first = await startServer({ time });
  const nodes = [first, await startServer({ time, database: first.database })];
  const [ada, bob] = [await first.user('ada'), await first.user('bob')].map((user) =>
    nodes.map(({ url }) => reconnect(user, url)),
  );
  const { id } = await ada[0].createGame({ kind: 'connect-four', opponent: 'bob', ...terms });
  await bob[1].game(id);
  return { time, nodes, ada, bob, id };
}

test('keyed moves on two nodes reach their followers, to the end, with no game read', async () => {
  const { nodes, ada, bob, id } = await startPair({ clock: { seconds: 60, increment: 1 } });
  const sockets = [await openSocket(ada[0]), await openSocket(bob[1])];
  for (const live of sockets) live.send({ type: 'follow', gameId: id });
  for (const live of sockets) await live.next('events');
  await expect.poll(() => nodes.map(({ parlour }) => parlour.presence.leases.size)).toEqual([2, 2]);
  for (const user of [ada[0], bob[1]]) await user.game(id);

  const queries = nodes.map(({ parlour }) => vi.spyOn(parlour.database.sql, 'executeQuery'));
  for (const [turn, column] of [1, 2, 1, 2, 1, 2, 1].entries()) {
    const act = { gameId: id, action: drop(column), idempotencyKey: `turn ${turn}` };
    sockets[turn % 2].send({ type: 'act', ...act });
    for (const live of sockets) await live.next('events', ({ cursor }) => cursor > turn);
  }
  const texts = queries.flatMap(({ mock }) => mock.calls.map(([{ sql }]) => sql));
  expect(texts.filter((text) => /"(games|changes)"/.test(text))).toEqual([]);

  const fresh = await startServer({ database: nodes[0].database });
  const { record, state, keys } = await fresh.parlour.ledger.read(id);
  expect(record.result).toEqual({ winner: 0, reason: 'play' });
  for (const { parlour } of nodes) {
    const { record: known, ...rest } = parlour.ledger.recall(id, record.revision);
    expect([known, rest.state, rest.keys]).toEqual([record, state, keys]);
  }
});

test("a reply that comes before a node's own commit is confirmed takes its place after it", async () => {
  const { nodes, ada, bob, id } = await startPair();
  const { database, ledger } = nodes[1].parlour;
  const heard = new Promise((resolve) => {
    database.notices.listen('game', id, (notice) => notice.revision === 2 && resolve(notice));
  });
  const commitAppends = database.driver.commitAppends.bind(database.driver);
  vi.spyOn(database.driver, 'commitAppends').mockImplementationOnce(async (...values) => {
    const stale = await commitAppends(...values);
    await Promise.all([bob[0].act(id, drop(2)), heard]);
    return stale;
  });
  expect(await ada[1].act(id, drop(1))).toMatchObject({ cursor: 1, events: [{ column: 1 }] });
  expect(ledger.recall(id, 2).history.view(null).moves).toBe('12');
});

test('a game that is being read as a player is deleted does not keep their name', async () => {
  const { nodes, ada, bob, id } = await startPair();
  await ada[0].act(id, { type: 'resign' });
  const { database, ledger } = nodes[1].parlour;
  database.notices.deliverMissed();
  const heard = new Promise((resolve) => database.notices.listen('user', '*', resolve));
  const execute = database.sql.executeQuery.bind(database.sql);
  const queries = vi.spyOn(database.sql, 'executeQuery').mockImplementation(async (query) => {
    if (query.sql.includes('"changes"')) {
      queries.mockRestore();
      await Promise.all([ada[0].deleteAccount(PASSWORD), heard]);
    }
    return execute(query);
  });
  expect((await ledger.read(id)).record.seats[0].username).toBe('ada');
  expect((await bob[1].game(id)).seats.map(({ username }) => username)).toEqual([null, 'bob']);
});

test('a node that has heard nothing gives no wrong answer', async () => {
  const { time, nodes, ada, bob, id } = await startPair({ clock: { seconds: 60 } });
  const { notices } = nodes[1].parlour.database;
  const deliver = notices.deliver.bind(notices);
  notices.deliver = (notice, own) => (own || notice.topic !== 'game') && deliver(notice, own);

  // It believes that it is not Bob's turn, and then that it still is Ada's.
  await ada[0].act(id, drop(1));
  await bob[1].act(id, drop(2));
  const answer = await ada[0].act(id, drop(3), 'key');
  expect(await outcomeOf(ada[1].act(id, drop(7)))).toBe('409 not-your-turn');
  await bob[0].act(id, drop(4));
  expect(await ada[1].act(id, drop(3), 'key')).toEqual(answer);

  // Then that Ada's flag has fallen, and that a turn is yet to come.
  await time.pass(40_000);
  await ada[0].act(id, drop(5), 'unheard');
  await time.pass(30_000);
  await bob[1].act({ id, turns: 5 }, drop(6));
  const unheard = await ada[0].act(id, drop(7), 'again');
  expect(await ada[1].act(id, drop(7), 'again')).toEqual(unheard);
  await playDrops(id, [bob[0]], '1');
  expect(await bob[1].game(id)).toMatchObject({ view: { moves: '12345671' }, result: null });

  await ada[0].deleteGame(id);
  expect(await outcomeOf(ada[1].act(id, drop(1)))).toBe('404 unknown-game');

  // A second hint changes nothing, unless the hunt has ended meanwhile.
  const hunt = await ada[1].createGame({ kind: 'treasure-hunt' });
  await ada[1].act(hunt.id, { type: 'hint' });
  await ada[0].act(hunt.id, { type: 'resign' });
  expect(await outcomeOf(ada[1].act(hunt.id, { type: 'hint' }))).toBe('409 game-over');
});

test('changes that are heard out of order, twice or not at all are followed in order', async () => {
  const { nodes, ada, bob, id } = await startPair();
  const live = await openSocket(bob[1]);
  live.send({ type: 'follow', gameId: id });
  await live.next('events');
  const { notices } = nodes[1].parlour.database;
  const deliver = notices.deliver.bind(notices);
  const heard = [];
  notices.deliver = (notice, own) => (notice.change ? heard.push(notice) : deliver(notice, own));

  await playDrops(id, [ada[0], bob[0]], '12345');
  await expect.poll(() => heard).toHaveLength(5);
  for (const revision of [1, 1, 3, 2, 5]) deliver(heard[revision - 1]);
  const { events } = await ada[0].events(id);
  await expect.poll(() => live.frames.flatMap((frame) => frame.events ?? [])).toEqual(events);
});

test("a held action is answered on its game's notice, though the news is in a later payload", async () => {
  const { nodes, ada, bob, id } = await startPair();
  const { notices } = nodes[1].parlour.database;
  const deliver = notices.deliver.bind(notices);
  notices.deliver = (notice, own) =>
    notice.topic !== 'news' && deliver({ ...notice, change: undefined }, own);

  const held = ada[1].call('POST', ['games', id, 'actions'], {
    body: drop(1),
    query: { wait: 30 },
  });
  await bob[0].turns({ wait: 30 });
  await bob[0].act(id, drop(2));
  expect((await held).game).toMatchObject({ turns: 2, awaiting: [0] });
});

test('a token that is revoked on one node ends on the other, even while that is deaf', async () => {
  const { nodes, ada } = await startPair();
  const { driver } = nodes[1].parlour.database;
  const cachedToken = async () => {
    const { id, token } = await ada[0].createToken('spare');
    const client = reconnect({ ...ada[0], token }, nodes[1].url);
    const { closed } = await openSocket(client);
    return { closed, revoke: () => ada[0].revokeToken(id), use: () => outcomeOf(client.session()) };
  };
  const [heard, used, unused] = [await cachedToken(), await cachedToken(), await cachedToken()];

  await heard.revoke();
  expect([await heard.closed, await heard.use()]).toEqual([4401, '401 wrong-token']);

  await dropListeners(nodes[0].database.databaseUrl);
  await expect.poll(() => driver.isListening(), { interval: 5 }).toBe(false);
  await Promise.all([used.revoke(), unused.revoke()]);
  expect(await used.use()).toBe('401 wrong-token');
  await expect.poll(() => driver.isListening()).toBe(true);
  expect([await unused.use(), await unused.closed]).toEqual(['401 wrong-token', 4401]);
});
