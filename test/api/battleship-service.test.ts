import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { Battleship, type Message } from '../../src/adapters/battleship-service/client.ts';
import { GameChain } from '../../src/adapters/battleship-service/game-chain.ts';
import { Client } from '../../src/client/client.ts';
import { range } from '../../src/engine/lists.ts';
import { cellsOf, ships } from '../../src/kinds/battleship/fleet.ts';
import { Problem } from '../../src/protocol/problem.ts';
import { fleetInRows, placeFleet } from '../support/games.ts';
import { startProxy } from '../support/proxy.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';

async function table(terms = {}, options = {}) {
  const server = await startServer(options);
  const [adaUser, bobUser] = await Promise.all([server.user('ada'), server.user('bob')]);
  const { id } = await adaUser.createGame({ kind: 'battleship', opponent: 'bob', ...terms });
  const [ada, bob] = [adaUser, bobUser].map((user) => new Battleship(user, id));
  const rpc = (name: string, body?: object, headers?: Record<string, string>) =>
    adaUser.call('POST', ['battleship', id, name], { body, headers });
  return { server, id, adaUser, bobUser, ada, bob, rpc };
}

async function begin(...players: Battleship[]) {
  for (const player of players) {
    for (const { ship, row, column, facing } of fleetInRows()) {
      await player.placeShip(ship, row, column, facing);
    }
  }
  await players[0].start();
}

async function win(winner: Battleship, loser: Battleship) {
  for (const [turn, { row, column }] of fleetInRows().flatMap(cellsOf).entries()) {
    if (turn > 0) await loser.fire(row + 5, column);
    await winner.fire(row, column);
  }
}

const typesOf = ({ messages }: { messages: Message[] }) => messages.map(({ type }) => type);

describe('RPCs', () => {
  test('return their values, where blocks return true for any valid shot', async () => {
    const { ada, bob } = await table();
    expect(await ada.blocks.allShips()).toEqual(ships);
    expect(await ada.blocks.shipLength(' Patrol Boat ')).toBe(2);
    await begin(ada, bob);
    expect(await ada.fire(5, 1)).toBe(true);
    expect(await bob.fire(9, 9)).toBe(false);
    expect(await ada.blocks.fireAt(5, 2)).toBe(true);
    expect(await bob.blocks.fireAt(9, 8)).toBe(true);
    expect(await ada.remainingShips()).toBe(5);
    expect(await ada.remainingShips(' BOB ')).toBe(4);
    expect(await bob.blocks.activeShipsFor('')).toEqual(ships.slice(0, 4));
  });

  test('fail with the refusal that a block returns', async () => {
    const { server, ada, bob } = await table();
    const { blocks } = ada;
    await expect(ada.shipLength('canoe')).rejects.toMatchObject({ status: 409 });
    expect(await blocks.shipLength('canoe')).toBe('Ship "canoe" not found!');
    expect(await blocks.startGame()).toBe('Waiting on everyone! Place some ships!');
    expect(await blocks.placeShip('canoe', 1, 1, 'up')).toBe('Invalid direction "up"');
    expect(await blocks.placeShip('', 1, 1, 'north')).toBe('Invalid ship ""');
    expect(await blocks.placeShip('destroyer', 0, 1, 'north')).toMatch(/^Invalid position/);
    expect(await blocks.fireAt(1, 1)).toBe('Cannot fire until game has officially started');
    expect(await blocks.activeShipsFor('eve')).toBe('Role "eve" is not playing in this game');
    await begin(ada, bob);
    expect(await bob.blocks.fireAt(1, 1)).toBe("It's not your turn!");
    await server.stop();
    expect(await blocks.restartGame()).toBe('Could not reach the server');
  });

  test('read numbers sent as text, and name an argument that is wrong', async () => {
    const { rpc } = await table();
    const place = { ship: 'destroyer', row: '3', column: ' 4 ', facing: 'North' };
    expect(await rpc('placeShip', place)).toEqual({ result: true });
    expect(await rpc('remainingShips')).toEqual({ result: 5 });
    expect(await rpc('remainingShips', { roleID: null })).toEqual({ result: 5 });
    for (const row of ['u', null, 3.5, '', [1]]) {
      const problem = { status: 400, detail: expect.stringMatching(/^row /) };
      await expect(rpc('fire', { row, column: 1 })).rejects.toMatchObject(problem);
    }
    await expect(rpc('activeShips', { role: 'bob' })).rejects.toThrow('it takes: roleID');
    await expect(rpc('toString')).rejects.toMatchObject({ status: 404 });
  });

  test('count a shot once when it is sent twice with one key', async () => {
    const { ada, bob, rpc } = await table();
    await begin(ada, bob);
    const fire = () => rpc('fire', { row: 1, column: 1 }, { 'idempotency-key': 'one' });
    expect([await fire(), await fire()]).toEqual([{ result: true }, { result: true }]);
    expect(typesOf(await bob.messages())).toEqual(['start', 'hit', 'your turn']);
  });

  test('know no game but Battleship', async () => {
    const { adaUser } = await table();
    const other = await adaUser.createGame({ kind: 'connect-four' });
    for (const id of [other.id, 'AAAAAAAAAAAA', 'no\0game']) {
      const game = new Battleship(adaUser, id);
      for (const call of [() => game.allShips(), () => game.reset(), () => game.messages()]) {
        await expect(call()).rejects.toMatchObject({ status: 404 });
      }
    }
  });

  test('are each a documented route', async () => {
    const { adaUser } = await table();
    const { paths } = await adaUser.call('GET', ['openapi.json']);
    expect(Object.keys(paths).filter((path) => path.includes('/battleship/'))).toHaveLength(9);
    const { schema } =
      paths['/api/battleship/{id}/fire'].post.requestBody.content['application/json'];
    expect(schema.required).toEqual(['row', 'column']);
  });
});

describe('messages', () => {
  test('tell every role of a shot, and one role of its turn', async () => {
    const { server, id, ada, bob } = await table();
    await begin(ada, bob);
    await ada.fire(5, 1);
    await bob.fire(9, 8);
    const [start, turn] = [{ type: 'start' }, { type: 'your turn' }];
    const hit = { type: 'hit', role: 'bob', ship: 'patrol boat', row: 5, column: 1, sunk: false };
    const miss = { type: 'miss', role: 'ada', row: 9, column: 8 };
    const watcher = new Battleship(await server.user('eve'), id);
    expect((await ada.messages()).messages).toEqual([start, turn, hit, miss, turn]);
    expect((await bob.messages()).messages).toEqual([start, hit, turn, miss]);
    expect((await watcher.messages()).messages).toEqual([start, hit, miss]);
    expect(await watcher.activeShips('ada')).toEqual(ships);
    await expect(watcher.reset()).rejects.toMatchObject({ status: 403 });
  });

  test('give nobody the first turn when either may shoot first', async () => {
    const { ada, bob } = await table({ options: { firstShot: 'either' } });
    await begin(ada, bob);
    await bob.fire(9, 9);
    expect(typesOf(await ada.messages())).toEqual(['start', 'miss', 'your turn']);
  });

  test('end with the winner, and no turn after the winning shot', async () => {
    const { ada, bob } = await table();
    await begin(ada, bob);
    await win(ada, bob);
    const { messages } = await bob.messages();
    expect(messages.slice(-2)).toEqual([
      { type: 'hit', role: 'bob', ship: 'patrol boat', row: 5, column: 2, sunk: true },
      { type: 'game over', role: 'ada' },
    ]);
    expect(messages.filter(({ type }) => type === 'your turn')).toHaveLength(16);
  });

  test('name the winner by resignation', async () => {
    const { id, adaUser, ada, bob } = await table();
    await begin(ada, bob);
    await ada.fire(1, 1);
    await bob.fire(1, 1);
    await adaUser.act(id, { type: 'resign' });
    expect((await ada.messages()).messages.slice(-2)).toEqual([
      { type: 'your turn' },
      { type: 'game over', role: 'bob' },
    ]);
  });

  test('refuse a cursor that is not theirs', async () => {
    const { id, adaUser, ada } = await table();
    const other = await adaUser.createGame({ kind: 'battleship' });
    const { cursor } = await new Battleship(adaUser, other.id).messages();
    await expect(ada.messages({ after: cursor })).rejects.toMatchObject({ code: 'foreign-cursor' });
    await expect(ada.messages({ after: `${id}-99` })).rejects.toMatchObject({ status: 409 });
    await expect(ada.messages({ after: 'x' })).rejects.toMatchObject({ status: 400 });
  });
});

describe('start, against the computer', () => {
  test.each([0, 1])('is true from seat %i, though the computer has started', async (seat) => {
    const { id, adaUser, ada } = await table({ opponent: 'computer-easy', seat });
    await expect(ada.start()).rejects.toMatchObject({ code: 'fleet-incomplete' });
    await placeFleet(id, adaUser);
    await expect
      .poll(() => adaUser.game(id))
      .toMatchObject({ awaiting: [seat], view: { phase: 'shooting' } });
    expect(await ada.start()).toBe(true);
    await ada.fire(1, 1);
    expect(await ada.blocks.startGame()).toBe('Game has already started!');
  });

  test('waits for the computer to place its fleet', async () => {
    const { server, id, adaUser, ada } = await table({ opponent: 'computer-easy' });
    await adaUser.act(id, { type: 'resign' });
    const { referee } = server.parlour;
    const waits = vi.spyOn(GameChain.prototype, 'waitFor');
    const act = referee.act.bind(referee);
    vi.spyOn(referee, 'act').mockImplementation(async (gameId, player, ...rest) => {
      if (player.bot) await vi.waitUntil(() => waits.mock.calls.length > 0, 60_000);
      return act(gameId, player, ...rest);
    });
    await ada.reset();
    await expect(begin(ada)).resolves.toBeUndefined();
  });
});

describe('a late call', () => {
  test('is refused if it says which turn it answers', async () => {
    const { id, adaUser, ada, bob } = await table();
    await begin(ada, bob);
    const fire = (turns: number) =>
      adaUser.call('POST', ['battleship', id, 'fire'], {
        query: { turns },
        body: { row: 9, column: turns + 1 },
      });
    await fire(0);
    await bob.fire(9, 9);
    await expect(fire(1)).rejects.toMatchObject({ code: 'too-late' });
    expect(await fire(2)).toEqual({ result: false });
  });

  test('from a handler of "your turn" is played in no later turn', async () => {
    const { ada, bob } = await table();
    await begin(ada, bob);
    await ada.fire(9, 9);
    await bob.fire(9, 9);
    const answers: unknown[] = [];
    ada.on('your turn', async () => {
      if (answers.push(await ada.blocks.fireAt(8, answers.length + 1)) === 2) ada.stopListening();
    });
    await ada.listen();
    expect(answers).toEqual([expect.stringMatching(/^Too late/), true]);
  });
});

test('the messages of a long game come in several answers, each once and in order', async () => {
  const { server, id, ada, bob } = await table({ options: { size: 40 } });
  const { referee, accounts } = server.parlour;
  const players = [await accounts.named('ada'), await accounts.named('bob')];
  const play = (turns: number, action: (turn: number) => object) =>
    Promise.all(range(0, turns - 1).map((n) => referee.act(id, players[n % 2], action(n))));
  const cell = (turn: number) => ({
    row: 10 + Math.floor(turn / 80),
    column: ((turn >> 1) % 40) + 1,
  });
  await play(1100, () => fleetInRows()[0]);
  await begin(ada, bob);
  await play(1100, (turn) => ({ type: 'fire', ...cell(turn) }));

  const first = await ada.messages();
  const second = await ada.messages({ after: first.cursor });
  expect(second.messages).not.toEqual([]);
  const misses = [...first.messages, ...second.messages].filter(({ type }) => type === 'miss');
  expect(misses).toMatchObject(range(0, 1099).map(cell));
  expect((await ada.messages({ after: second.cursor })).messages).toEqual([]);
});

describe('reset', () => {
  test('aborts the game, and calls and cursors carry on in a fresh one', async () => {
    const { id, adaUser, ada, bob } = await table({ options: { size: 12 } });
    await begin(ada, bob);
    const { cursor } = await bob.messages();
    await ada.fire(1, 1);
    expect(await bob.blocks.restartGame()).toBe(true);
    await begin(ada, bob);

    const old = await adaUser.game(id);
    expect(old.result).toEqual({ winner: null, reason: 'aborted' });
    const fresh = { seats: old.seats, options: old.options, view: { phase: 'shooting' } };
    expect(await adaUser.game(old.nextGameId)).toMatchObject(fresh);
    expect(typesOf(await bob.messages({ after: cursor }))).toEqual(['hit', 'your turn', 'start']);
    expect(typesOf(await bob.messages())).toEqual(['start']);
  });

  test('leaves a waiting poll waiting for the fresh game', async () => {
    const { server, ada, bob } = await table();
    const waitFor = vi.spyOn(server.parlour.database.notices, 'waitFor');
    const poll = bob.messages({ wait: 30 });
    await expect.poll(() => waitFor.mock.calls.length).toBeGreaterThan(0);
    await ada.reset();
    await ada.reset();
    await begin(ada, bob);
    expect(typesOf(await poll)).toEqual(['start']);
  });

  test('never forks the game, nor loses a call that it overtakes', async () => {
    const { adaUser, ada, bob } = await table();
    const place = () => ada.placeShip('destroyer', 1, 1, 'north');
    await Promise.all([1, 2, 3, 4].flatMap(() => [ada.reset(), place(), bob.reset()]));
    const { games } = await adaUser.games();
    expect(games.map(({ nextGameId }) => nextGameId)).toEqual([
      null,
      ...games.slice(0, -1).map(({ id }) => id),
    ]);
  });

  test('leaves a call to the first game no dearer, even with those between deleted', async () => {
    const { server, adaUser, ada, bob } = await table();
    const { cursor } = await bob.messages();
    for (let count = 0; count < 20; count++) await ada.reset();
    await begin(ada, bob);
    const { games } = await adaUser.games();
    for (const { id } of games.slice(1, -1)) await adaUser.deleteGame(id);

    const read = vi.spyOn(server.parlour.ledger, 'read');
    expect(await ada.remainingShips()).toBe(5);
    expect(read.mock.calls).toEqual([[games[0].id]]);
    expect(typesOf(await bob.messages({ after: cursor }))).toEqual(['start']);
  });

  test('is refused in rated and tournament games', async () => {
    const { server, adaUser, ada } = await table({ rated: true });
    expect(await ada.blocks.restartGame()).toBe('A rated game cannot be reset');
    const { database, gameStarter, accounts } = server.parlour;
    const seats = [await accounts.named('ada'), await accounts.named('bob')];
    const { id } = await database.write((transaction) =>
      gameStarter.deal(transaction, { kind: 'battleship', seats, tournamentId: 'cup' }),
    );
    await expect(new Battleship(adaUser, id).reset()).rejects.toThrow('A tournament game cannot');
  });

  test('is refused in quick play, and in its rematch', async () => {
    const { adaUser, bobUser } = await table();
    await adaUser.seek('battleship');
    const { id } = await bobUser.seek('battleship');
    const reset = () => new Battleship(adaUser, id).reset();
    await expect(reset()).rejects.toMatchObject({ status: 409, code: 'quick-play-game' });
    await adaUser.act(id, { type: 'resign' });
    await expect(reset()).rejects.toMatchObject({ code: 'quick-play-game' });
    await adaUser.rematch(id);
    await bobUser.rematch(id);
    await expect(reset()).rejects.toMatchObject({ code: 'quick-play-game' });
  });

  test('is refused in a public game, which deleting does not wipe out either', async () => {
    const { id, adaUser, bobUser, ada, bob } = await table({ opponent: null, public: true });
    await bobUser.takeSeat(id, 1);
    await begin(ada, bob);
    await ada.fire(9, 9);
    await bob.fire(1, 1);
    await expect(ada.reset()).rejects.toMatchObject({ status: 409, code: 'public-game' });
    await adaUser.deleteGame(id);
    expect((await bobUser.user('bob')).records.battleship).toMatchObject({ won: 1 });
  });

  test('has a rematch followed too, where the other role shoots first', async () => {
    const { id, adaUser, bobUser, ada, bob } = await table();
    await adaUser.act(id, { type: 'resign' });
    await adaUser.rematch(id);
    await bobUser.rematch(id);
    await begin(ada, bob);
    expect(typesOf(await bob.messages())).toEqual(['start', 'your turn']);
    expect(await bob.fire(1, 1)).toBe(true);
  });
});

describe('the client', () => {
  test('hears each message once through a restart of the server', async () => {
    const { server, ada, bob } = await table();
    const heard: string[] = [];
    for (const type of ['start', 'hit', 'miss', 'your turn', 'game over'] as const) {
      bob.on(type, () => heard.push(type));
    }
    const listening = bob.on('game over', () => bob.stopListening()).listen();
    await begin(ada, bob);
    await expect.poll(() => heard).toEqual(['start']);
    await server.stop();
    await server.startAgain();
    await expect.poll(() => ada.blocks.shipLength('destroyer')).toBe(3);
    await win(ada, bob);
    await listening;
    expect(heard).toEqual(typesOf(await bob.messages()));
  });

  test('hears each message once, by socket and by poll in turn, and through a reset', async () => {
    const { server, id, ada, bob, bobUser } = await table();
    const proxy = await startProxy(server.url);
    const client = new Client({ server: proxy.url, token: bobUser.token });
    const listener = new Battleship(client, id);
    const heard: string[] = [];
    for (const type of ['start', 'hit', 'your turn'] as const)
      listener.on(type, () => heard.push(type));
    const listening = listener.listen();
    const sockets = () =>
      expect.poll(() => server.app.websocketServer.clients.size, { timeout: 20_000 });
    await sockets().toBe(1);
    await begin(ada, bob);
    await expect.poll(() => heard).toEqual(['start']);

    proxy.cut();
    await sockets().toBe(0);
    proxy.mend();
    proxy.blockSockets();
    await ada.fire(1, 1);
    await expect.poll(() => heard).toEqual(['start', 'hit', 'your turn']);

    proxy.mend();
    await sockets().toBe(1);
    await ada.reset();
    const polls = vi.spyOn(client, 'call');
    await begin(ada, bob);
    await ada.fire(1, 1);
    await expect.poll(() => heard).toEqual(Array(2).fill(['start', 'hit', 'your turn']).flat());
    expect(polls).not.toHaveBeenCalled();
    listener.stopListening();
    await listening;
  });

  test('goes on hearing when its socket is refused as too fast', async () => {
    const { server, ada, bob } = await table();
    const refused = new Promise<void>((resolve) => {
      const refuse = () => {
        resolve();
        throw new Problem(429, 'too-fast', 'Too fast');
      };
      server.app.websocketServer.once('connection', (socket) => {
        socket.prependListener('message', (data) => {
          if (!String(data).includes('listen')) return;
          vi.spyOn(server.parlour.limits.requests, 'spend').mockImplementationOnce(refuse);
        });
      });
    });
    const heard = vi.fn(() => bob.stopListening());
    void bob.on('start', heard).listen();
    await refused;
    await begin(ada, bob);
    await expect.poll(() => heard).toHaveBeenCalled();
  });

  test('stops listening when asked, and fails when the game is deleted', async () => {
    const { id, adaUser, bob } = await table();
    const first = bob.listen();
    bob.stopListening();
    await first;
    const failure = expect(bob.listen()).rejects.toMatchObject({ status: 404 });
    await adaUser.deleteGame(id);
    await failure;
  });

  test('waits out the rate limit', async () => {
    const time = new ManualTime();
    const { server, ada } = await table({}, { time, rateLimit: true });
    const { requests } = server.parlour.limits;
    const { id } = await server.parlour.accounts.named('ada');
    expect(() => {
      for (;;) requests.spend(id);
    }).toThrow('The limit is 200');
    const spend = vi.spyOn(requests, 'spend');
    const length = ada.shipLength('destroyer');
    await expect.poll(() => spend.mock.results[0]?.type).toBe('throw');
    time.jump(1000);
    expect(await length).toBe(3);
  });

  test('plays the example to its end', async () => {
    const { url } = await startServer({ rateLimit: true });
    const command = ['--import', 'tsx', 'examples/battleship-blocks.ts', url];
    const { stdout } = await promisify(execFile)(process.execPath, command);
    const [, winner] = /^(\S+) won\. Afloat: \w/m.exec(stdout);
    expect(stdout.split('\n').filter((line) => line.startsWith(`${winner} sank`))).toHaveLength(5);
  });
});
