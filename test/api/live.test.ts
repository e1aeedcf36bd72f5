import { once } from 'node:events';
import { expect, test } from 'vitest';
import { placeFleet, playDrops } from '../support/games.ts';
import { openSocket } from '../support/socket.ts';
import { startTable } from '../support/table.ts';
import { ManualTime } from '../support/time.ts';

const drop = (column) => ({ type: 'drop', column }) as const;

test('one socket follows several games, each from its cursor, with no gap or repeat', async () => {
  const { ada, bob, eve, id } = await startTable();
  const other = await bob.createGame({ kind: 'connect-four', opponent: 'ada' });
  await playDrops(id, [ada, bob], '12');
  const live = await openSocket(eve);
  live.send({ type: 'follow', gameId: id, after: 1 });
  live.send({ type: 'follow', gameId: other.id });
  await Promise.all([
    playDrops(id, [ada, bob], '12121'),
    playDrops(other.id, [bob, ada], '7171717'),
  ]);

  for (const [gameId, after] of [[id, 1] as const, [other.id, 0] as const]) {
    await live.next('events', (frame) => frame.gameId === gameId && frame.cursor === 8);
    const pushed = live.frames.filter((frame) => frame.gameId === gameId).flatMap((f) => f.events);
    expect(pushed).toEqual((await eve.events(gameId, { after })).events);
  }
});

test('a program acts over the socket, and each answer names its frame', async () => {
  const { ada, id: gameId } = await startTable();
  const live = await openSocket(ada);
  const act = { type: 'act', gameId, action: drop(4), idempotencyKey: 'k' };
  live.send({ ...act, ref: 1 });
  live.send({ ...act, ref: 2 });
  live.send({ type: 'act', gameId, action: drop(5), ref: 3 });
  const first = await live.next('acted');
  expect(first).toMatchObject({ ref: 1, gameId, cursor: 1, events: [{ column: 4 }] });
  expect(await live.next('acted')).toEqual({ ...first, ref: 2 });
  expect(await live.next('problem')).toMatchObject({ ref: 3, status: 409, code: 'not-your-turn' });
});

test('an action with no ref is answered only by its events, or by a problem', async () => {
  const { ada, id: gameId } = await startTable();
  const live = await openSocket(ada);
  live.send({ type: 'follow', gameId });
  await live.next('events');
  for (const column of [4, 5]) live.send({ type: 'act', gameId, action: drop(column) });
  expect(await live.next('problem')).toMatchObject({ request: 'act', code: 'not-your-turn' });
  expect(await live.next('events')).toMatchObject({ cursor: 1, events: [{ column: 4 }] });
  expect(live.frames.map(({ type }) => type)).not.toContain('acted');
});

test('a bad frame is refused with its cause, and the socket carries on', async () => {
  const { ada, id: gameId } = await startTable();
  const live = await openSocket(ada);
  const refusalOf = (frame) => (live.send(frame), live.next('problem'));
  live.socket.send('{');
  expect(await live.next('problem')).toMatchObject({ detail: 'The frame is not valid JSON' });
  expect((await refusalOf(null)).detail).toContain('one of: follow, unfollow, act, ping');
  expect((await refusalOf({ type: 'act', gameId, action: drop(9) })).detail).toBe(
    'column must be a whole number from 1 to 7',
  );
  expect(await refusalOf({ type: 'follow', gameId: '?' })).toMatchObject({
    status: 404,
    gameId: '?',
  });
  expect((await refusalOf({ type: 'follow', gameId, after: 5 })).code).toBe('cursor-past-end');
  live.send({ type: 'ping' });
  expect(await live.next('pong')).toEqual({ type: 'pong' });
});

test('a frame over 16 KiB closes the socket', async () => {
  const live = await openSocket((await startTable()).ada);
  live.socket.send('x'.repeat(16 * 1024 + 1));
  expect(await live.closed).toBe(1009);
});

test('a socket that connects is told of every game that awaits its user', async () => {
  const { ada, bob, id } = await startTable();
  const second = await bob.createGame({ kind: 'battleship', opponent: 'ada' });
  await bob.createGame({ kind: 'connect-four', opponent: 'ada' });
  const live = await openSocket(ada);
  const told = [await live.next('news'), await live.next('news')];
  expect(told).toEqual(
    [id, second.id].map((gameId) => ({ type: 'news', gameId, about: 'turn', yourTurn: true })),
  );
});

test('news tells of a new game, a turn, an ending, a rematch offer and a deletion', async () => {
  const { ada, eve } = await startTable();
  const live = await openSocket(eve);
  live.send({ type: 'ping' });
  await live.next('pong');
  const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'eve' });
  await ada.act(id, drop(4));
  await ada.act(id, { type: 'resign' });
  await ada.rematch(id);
  await ada.deleteGame(id);
  await live.next('news', ({ about }) => about === 'deleted');
  expect(live.frames.slice(1).map(({ about, yourTurn }) => [about, yourTurn])).toEqual([
    ['created', false],
    ['turn', true],
    ['ended', false],
    ['rematch', false],
    ['deleted', false],
  ]);
});

test('a follower is told when its game is deleted', async () => {
  const { ada, eve, id: gameId } = await startTable();
  const live = await openSocket(eve);
  live.send({ type: 'follow', gameId });
  await live.next('events');
  await ada.deleteGame(gameId);
  expect(await live.next('problem')).toMatchObject({ request: 'follow', gameId, status: 404 });
});

test.each([true, false])("no frame holds another's fleet (summary: %s)", async (summary) => {
  const { ada, bob, eve, id: gameId } = await startTable({ kind: 'battleship' });
  const sockets = await Promise.all([ada, bob, eve].map((user) => openSocket(user)));
  for (const live of sockets) live.send({ type: 'follow', gameId, summary });
  await Promise.all(sockets.map((live) => live.next('events')));
  await placeFleet(gameId, ada);
  const lastShip = ({ events }) => events.some(({ ship }) => ship === 'patrol boat');
  await Promise.all(sockets.map((live) => live.next('events', lastShip)));
  const told = sockets.map(({ frames }) => JSON.stringify(frames).includes('facing'));
  expect(told).toEqual([true, false, false]);
});

test('followers of one game each get the frame that they asked for', async () => {
  const { ada, bob, eve, id: gameId } = await startTable();
  const wishes = [
    [ada, true],
    [bob, true],
    [eve, true],
    [eve, false],
    [ada, false],
  ] as const;
  const sockets = [];
  for (const [user, summary] of wishes) {
    const live = await openSocket(user);
    live.send({ type: 'follow', gameId, summary });
    await live.next('events');
    sockets.push(live);
  }
  await ada.act(gameId, drop(4));
  const frames = await Promise.all(
    sockets.map((live) => live.next('events', ({ cursor }) => cursor === 1)),
  );
  expect(frames.map(({ summary }) => summary?.seat)).toEqual([0, 1, null, undefined, undefined]);
  for (const { events } of frames) expect(events).toMatchObject([{ seq: 1, column: 4 }]);
});

test('a player is present while following, by socket or poll, and for a moment after', async () => {
  const time = new ManualTime();
  const { ada, bob, eve, id: gameId } = await startTable({}, { time });
  const present = async () => (await eve.events(gameId, { summary: true })).summary.present;
  expect(await present()).toEqual([]);

  const live = await openSocket(bob);
  live.send({ type: 'follow', gameId });
  await expect.poll(present).toEqual([1]);
  const poll = ada.events(gameId, { wait: 30 });
  await expect.poll(present).toEqual([0, 1]);
  await time.pass(20_000);

  live.socket.close();
  await live.closed;
  expect(await present()).toEqual([0, 1]);
  await expect.poll(() => time.pass(1000).then(present)).toEqual([0]);
  await ada.act(gameId, drop(4));
  await poll;
});

test('revoking a token closes its sockets, and no others', async () => {
  const { ada } = await startTable();
  const { id, token } = await ada.createToken('laptop');
  const [kept, revoked] = [await openSocket(ada), await openSocket({ server: ada.server, token })];
  await ada.revokeToken(id);
  expect(await revoked.closed).toBe(4401);
  kept.send({ type: 'ping' });
  expect(await kept.next('pong')).toBeDefined();
});

test('a socket that stops answering pings is dropped', async () => {
  const time = new ManualTime();
  const { ada } = await startTable({}, { time });
  const [silent, lively] = [await openSocket(ada, { autoPong: false }), await openSocket(ada)];
  await Promise.all([once(lively.socket, 'ping'), time.pass(25_000)]);
  lively.send({ type: 'ping' });
  await lively.next('pong');
  await time.pass(25_000);
  expect(await silent.closed).toBe(1006);
  expect(lively.socket.readyState).toBe(lively.socket.OPEN);
});

test('a reader that falls far behind is dropped', async () => {
  const { server, ada } = await startTable();
  const live = await openSocket(ada);
  live.socket.pause();
  live.socket.on('error', () => undefined);
  // Each refusal repeats the long id, and none is read.
  const frame = JSON.stringify({ type: 'follow', gameId: 'x'.repeat(16_000), after: -1 });
  for (let sent = 0; sent < 2500; sent++) live.socket.send(frame);
  await expect.poll(() => server.app.websocketServer.clients.size).toBe(0);
});
