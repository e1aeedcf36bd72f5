import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { moveShipAbout } from '../support/long-games.ts';
import { outcomeOf, refusalOf } from '../support/http.ts';
import { openSocket } from '../support/socket.ts';
import { startTable } from '../support/table.ts';
import { ManualTime } from '../support/time.ts';

const seqs = ({ events }) => events.map(({ seq }) => seq);

test.each([1000, 2500])('all %i events of a long game come in one answer', async (length) => {
  const { server, ada, id } = await startTable({ kind: 'battleship' });
  await moveShipAbout(server, ada, id, length / 2);
  const update = await ada.events(id, { summary: true });
  expect(seqs(update)).toEqual(range(1, length));
  expect(update).toMatchObject({ cursor: length, summary: { seat: 0, game: { id } } });

  const { games } = await ada.call('GET', ['account', 'games']);
  expect(games).toEqual([{ ...(await ada.game(id)), events: update.events }]);
});

test('a game of many changes is loaded whole after a restart', async () => {
  const { server, ada, id } = await startTable({ kind: 'battleship' });
  const place = { type: 'place', ship: 'submarine', column: 1, facing: 'west' } as const;
  const user = await server.parlour.accounts.named('ada');
  for (const n of range(1, 600)) {
    await server.parlour.referee.act(id, user, { ...place, row: 1 + (n % 7) });
  }
  const before = [await ada.game(id), await ada.events(id)];
  await server.stop();
  await server.startAgain();
  await expect.poll(async () => [await ada.game(id), await ada.events(id)]).toEqual(before);
});

test('a follower of a long game gets it in frames of 1,000, and then what comes next', async () => {
  const { server, ada, bob, id } = await startTable({ kind: 'battleship' });
  await moveShipAbout(server, ada, id, 2500);
  const live = await openSocket(bob);
  live.send({ type: 'follow', gameId: id });
  for (const first of [1, 1001, 2001]) {
    expect(seqs(await live.next('events'))).toEqual(range(first, Math.min(first + 999, 2500)));
  }
  await ada.act(id, { type: 'resign' });
  expect((await live.next('events')).events[0]).toMatchObject({ seq: 2501, type: 'resigned' });
});

test('every game that awaits a user comes in one answer, oldest first', async () => {
  const { ada, id } = await startTable();
  const ids = [id];
  while (ids.length < 120) {
    ids.push((await ada.createGame({ kind: 'connect-four', opponent: 'bob' })).id);
  }
  expect((await ada.turns()).map((game) => game.id)).toEqual(ids);
});

test('a user holds 250 polls, can still move, and gets room back when one hangs up', async () => {
  const time = new ManualTime();
  const { ada, bob, id } = await startTable({}, { time, rateLimit: true });
  const hangUp = new AbortController();
  onTestFinished(() => hangUp.abort());
  const hold = (signal) => ada.turns({ kind: 'battleship', wait: 30, signal }).catch((e) => e);
  const ask = (request) => (time.jump(1000), request());

  // Each batch is let in before the next, since 200 a second is a limit too.
  const polls = [];
  for (const size of [125, 126]) {
    await expect.poll(() => ask(() => outcomeOf(ada.session()))).toBe('ok');
    polls.push(...range(1, size).map(() => hold(AbortSignal.any([hangUp.signal]))));
    if (size === 125) await ada.session();
  }
  expect(await Promise.race(polls)).toMatchObject({
    status: 429,
    code: 'too-many-open',
    detail: expect.stringContaining('250 requests and long polls'),
  });
  expect(await ask(() => outcomeOf(ada.act(id, { type: 'drop', column: 4 })))).toBe('ok');
  expect(await outcomeOf(bob.session())).toBe('ok');
  expect((await refusalOf(ada.session())).code).toBe('too-many-open');
  hangUp.abort();
  await expect.poll(() => ask(() => outcomeOf(ada.session()))).toBe('ok');
});

test('a user has 50 sockets open, and closing one makes room', async () => {
  const { ada, bob } = await startTable({}, { rateLimit: true });
  const [first] = await Promise.all(range(1, 50).map(() => openSocket(ada)));
  await expect(openSocket(ada)).rejects.toThrow('429');
  await openSocket(bob);
  first.socket.close();
  await expect.poll(() => openSocket(ada).then(() => 'open')).toBe('open');
});

test('a socket follows 500 games', async () => {
  const { server, ada } = await startTable();
  const { database, gameStarter, accounts } = server.parlour;
  const draft = { kind: 'connect-four', seats: [await accounts.named('bob'), null] } as const;
  const deal = () => database.write((transaction) => gameStarter.deal(transaction, draft));
  const games = await Promise.all(range(1, 501).map(deal));
  const live = await openSocket(ada);
  for (const { id } of games) live.send({ type: 'follow', gameId: id });
  expect(await live.next('problem')).toMatchObject({
    code: 'too-many-followed',
    gameId: games[500].id,
  });
});
