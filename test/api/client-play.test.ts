import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { renameUser } from '../../src/accounts/rename.ts';
import { type Bot, Client, type KindName, play } from '../../src/client/index.ts';
import { PersistentClient } from '../../src/client/persistent.ts';
import { adaAndBob, ending, expectMoves, standIn } from '../support/bots.ts';
import { fleetInRows, placeFleet, playDrops } from '../support/games.ts';
import { startProxy } from '../support/proxy.ts';

/** Plays until the test ends. Gives the reports so far. */
function startPlaying<K extends KindName>(client: Client, bot: Bot<K>) {
  const stop = new AbortController();
  const reports: string[] = [];
  const playing = play(client, { ...bot, signal: stop.signal, report: (r) => reports.push(r) });
  onTestFinished(() => {
    stop.abort();
    return playing;
  });
  return reports;
}

it('plays other games, and new ones, while one is being thought about', async () => {
  const { ada, challenge } = await adaAndBob();
  const slow = await challenge();
  const asked: string[] = [];
  startPlaying(ada, {
    choose({ id }) {
      asked.push(id);
      return id === slow ? new Promise(() => undefined) : { type: 'drop', column: 4 };
    },
  });
  await expect.poll(() => asked).toEqual([slow]);
  const quick = await challenge();
  await expectMoves(ada, quick, '4');
  expect(asked).toEqual([slow, quick]);
});

it('takes losing the race to start a Battleship game as no fault', async () => {
  const { ada, bob } = await adaAndBob();
  const { id } = await ada.createGame({ kind: 'battleship', opponent: 'bob' });
  for (const player of [ada, bob]) await placeFleet(id, player);
  const errors: unknown[] = [];
  const reports = startPlaying(ada, {
    kind: 'battleship',
    async choose({ view, error }) {
      errors.push(error);
      if (view.phase === 'shooting') return { type: 'fire', row: 1, column: 1 };
      await bob.act(id, { type: 'start' });
      return { type: 'start' };
    },
  });
  await expect.poll(async () => (await ada.game(id)).turns).toBe(1);
  expect({ reports, errors }).toEqual({ reports: [], errors: [undefined, undefined] });
});

it('takes starting a game that it knew had started as a fault', async () => {
  const { ada, bob } = await adaAndBob();
  const { id } = await ada.createGame({ kind: 'battleship', opponent: 'bob' });
  for (const player of [ada, bob]) await placeFleet(id, player);
  const reports = startPlaying(ada, { choose: () => ({ type: 'start' }) });
  await ending(ada, id);
  expect(reports[0]).toContain('Game has already started!');
});

it('is asked again, with no try spent, when its answer comes too late', async () => {
  const { ada, bob, challenge } = await adaAndBob();
  const id = await challenge();
  const reports = startPlaying(ada, {
    async choose({ turns }) {
      if (turns < 10) await playDrops(id, [ada, bob], '1122336655'.slice(turns, turns + 2));
      return { type: 'drop', column: 7 };
    },
  });
  await expectMoves(ada, id, '11223366557');
  expect(reports).toEqual([]);
});

it('is not blamed for a placing that another device has got in the way of', async () => {
  const { ada } = await adaAndBob();
  const { id } = await ada.createGame({ kind: 'battleship', opponent: 'bob' });
  const [carrier, battleship] = fleetInRows();
  let row = 0;
  const reports = startPlaying(ada, {
    async choose() {
      if (++row > 6) return new Promise(() => undefined);
      await ada.act(id, { ...carrier, row });
      return { ...battleship, row };
    },
  });
  await expect.poll(() => row).toBe(7);
  expect(reports).toEqual([]);
});

it.each([
  ['connect-four', { type: 'drop', column: 4 }],
  ['battleship', fleetInRows()[0]],
] as const)('never resigns a %s position that has moved on', async (kind, action) => {
  const { ada, bob } = await adaAndBob();
  const { id } = await ada.createGame({ kind, opponent: 'bob' });
  let asked = 0;
  startPlaying(ada, {
    async choose() {
      if (++asked > 4) return new Promise(() => undefined);
      if (asked === 4) for (const player of [ada, bob]) await player.act(id, action);
      throw new Error('no idea');
    },
  });
  await expect.poll(() => asked).toBe(5);
  expect((await ada.game(id)).status).toBe('playing');
});

it('plays Battleship out when two copies share a token', async () => {
  const { ada } = await adaAndBob();
  const { id } = await ada.createGame({ kind: 'battleship', opponent: 'computer-easy' });
  const reports = [5, 30].map((ms) =>
    startPlaying(ada, {
      kind: 'battleship',
      async choose({ view }) {
        await sleep(ms);
        if (view.phase === 'placing')
          return fleetInRows()[view.fleets[0].length] ?? { type: 'start' };
        const { length } = view.shots[0];
        return { type: 'fire', row: 1 + Math.floor(length / 10), column: 1 + (length % 10) };
      },
    }),
  );
  expect((await ending(ada, id)).result?.reason).toBe('play');
  expect(reports).toEqual([[], []]);
});

it('carries on quietly when a game ends or is deleted during its thinking', async () => {
  const { ada, bob, challenge } = await adaAndBob();
  const [resigned, deleted] = [await challenge(), await challenge()];
  const reports = startPlaying(ada, {
    async choose({ id }) {
      if (id === resigned) await bob.act(id, { type: 'resign' });
      if (id === deleted) await ada.deleteGame(id);
      return { type: 'drop', column: 4 };
    },
  });
  await expect.poll(() => ada.turns()).toEqual([]);
  await expectMoves(ada, await challenge(), '4');
  expect(reports).toEqual([]);
});

it('resigns a game in which it only ever moves one ship about', async () => {
  const { ada } = await adaAndBob();
  const { id } = await ada.createGame({ kind: 'battleship', opponent: 'bob' });
  const reports = startPlaying(ada, { choose: () => fleetInRows()[0] });
  await ending(ada, id);
  await expect.poll(() => reports).toEqual([expect.stringContaining('did not move the game on')]);
});

it('sends one action through a 429, a 503 and a lost answer, and it counts once', async () => {
  const { server, ada, challenge } = await adaAndBob();
  const id = await challenge();
  const keys: unknown[] = [];
  const proxy = await standIn(async (body, response, { url, method, headers }) => {
    const attempt = method === 'POST' ? keys.push(headers['idempotency-key']) : 0;
    if (attempt === 1 || attempt === 2) return response.writeHead(attempt === 1 ? 429 : 503).end();
    const answer = await fetch(server.url + url, { method, headers, body: body || undefined }).then(
      (answer) => answer.text(),
      () => null,
    );
    return attempt === 3 || !answer ? response.destroy() : response.end(answer);
  });
  let asked = 0;
  const reports = startPlaying(new Client({ server: proxy, token: ada.token }), {
    choose: () => ({ type: 'drop', column: ++asked }),
  });

  await expect.poll(() => keys).toEqual(Array(4).fill(expect.any(String)));
  expect(new Set(keys).size).toBe(1);
  await expectMoves(ada, id, '1');
  expect(reports.join()).not.toContain('refused');
});

it('plays over HTTP while sockets are blocked, and then on one, and tells of each ending', async () => {
  const { server, ada, bob, challenge } = await adaAndBob();
  const proxy = await startProxy(server.url);
  proxy.blockSockets();
  const client = new Client({ server: proxy.url, token: ada.token });
  const calls = vi.spyOn(client, 'call');
  const posts = () => calls.mock.calls.filter(([method]) => method === 'POST').length;
  const endings: unknown[] = [];
  const reports = startPlaying(client, {
    choose: () => ({ type: 'drop', column: 1 }),
    ended: ({ id, outcomes }) => endings.push([id, outcomes[0]]),
  });
  const reply = (id, body) =>
    bob.call('POST', ['games', id, 'actions'], { body, query: { wait: 30 } });
  const begin = async () => {
    const id = await challenge();
    await expectMoves(ada, id, '1');
    return id;
  };

  const first = await begin();
  const before = calls.mock.calls.length;
  for (const column of [2, 2, 2]) await reply(first, { type: 'drop', column });
  expect(calls.mock.calls.slice(before).map(([method]) => method)).toEqual(Array(3).fill('POST'));

  const lists = () => calls.mock.calls.filter(([, path]) => path.join() === 'games').length;
  proxy.mend();
  await expect.poll(lists, { timeout: 20_000 }).toBe(2);
  const second = await begin();
  await reply(second, { type: 'drop', column: 2 });
  expect([posts(), reports]).toEqual([4, []]);

  proxy.cut();
  await bob.act(second, { type: 'resign' });
  proxy.mend();
  const won = [first, second].map((id) => [id, 'won']);
  await expect.poll(() => endings, { timeout: 20_000 }).toEqual(won);
});

it('sends an action again when its socket has died without a word', async () => {
  const { server, ada, challenge } = await adaAndBob();
  const proxy = await startProxy(server.url);
  const client = new Client({ server: proxy.url, token: ada.token });
  const lists = vi.spyOn(PersistentClient.prototype, 'games');
  onTestFinished(() => lists.mockRestore());
  startPlaying(client, {
    choose() {
      proxy.silenceSockets();
      return { type: 'drop', column: 4 };
    },
  });
  // It lists its games at the start, and again once it has a socket.
  await expect.poll(() => lists.mock.calls.length).toBe(2);
  const id = await challenge();
  await expect.poll(async () => (await ada.game(id)).turns, { timeout: 25_000 }).toBe(1);
});

it('plays on when its account has been renamed and it must connect again', async () => {
  const { server, ada, challenge } = await adaAndBob();
  const { accounts, database } = server.parlour;
  const lists = vi.spyOn(PersistentClient.prototype, 'games');
  onTestFinished(() => lists.mockRestore());
  startPlaying(ada, { choose: () => ({ type: 'drop', column: 4 }) });
  await expect.poll(() => lists.mock.settledResults[1]?.type).toBe('fulfilled');
  const { id } = await accounts.named('ada');
  await database.write((transaction) => renameUser(transaction, id, 'augusta'));
  for (const socket of server.app.websocketServer.clients) socket.terminate();
  await expect.poll(() => lists.mock.settledResults[2]?.type).toBe('fulfilled');
  await expectMoves(ada, await challenge(), '4');
});

it('fails when its token is revoked', async () => {
  const { ada, challenge } = await adaAndBob();
  await challenge();
  const playing = play(ada, {
    async choose() {
      await ada.revokeToken((await ada.tokens())[0].id);
      return { type: 'drop', column: 4 };
    },
  });
  await expect(playing).rejects.toMatchObject({ status: 401 });
});
