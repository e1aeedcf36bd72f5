import { expect, test } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { outcomeOf } from '../support/http.ts';
import { runParlour } from '../support/process.ts';
import { highest, pick, playRound, startRoom, sudden } from '../support/seats.ts';
import { startServer } from '../support/server.ts';
import { openSocket } from '../support/socket.ts';
import { terms } from '../support/tournaments.ts';
import { PASSWORD, signUpAs } from '../support/users.ts';

const UNAVAILABLE = '409 kind-unavailable';
const TEN_MINUTES = 600_000;

/** A room whose server can be started again with other kinds. It keeps the errors that are logged. */
async function startChangingRoom() {
  const room = await startRoom();
  const { time, server } = room;
  const errors = [];
  const logger = { level: 'error', stream: { write: (line) => errors.push(line) } };
  const place = { database: server.database, port: Number(new URL(server.url).port) };
  let current = server;
  const host = async (...kinds) => {
    await current.stop();
    return (current = await startServer({ ...place, kinds, time, fastify: { logger } }));
  };
  return { ...room, errors, host };
}

test('the games of a removed kind are listed as unavailable, and return as they were', async () => {
  const { time, ada, bob, cat, create, errors, host } = await startChangingRoom();
  const id = await create({ clock: { seconds: 60 } });
  const other = await create({ kind: 'sudden' });
  await playRound(id, [ada, bob, cat, bob], [1, 2, 3, 1]);
  await time.pass(20_000);
  const before = await ada.game(id);

  await host(sudden);
  await time.pass(TEN_MINUTES);
  expect((await ada.games()).games).toMatchObject([
    { id: other, available: true },
    { id, available: false, computer: null, status: 'playing', clock: { running: [] } },
  ]);
  for (const call of [() => ada.game(id), () => ada.act(id, pick(1)), () => ada.events(id)]) {
    expect(await outcomeOf(call())).toBe(UNAVAILABLE);
  }
  expect(await ada.turns()).toMatchObject([{ id: other }]);
  const archive = await ada.call('GET', ['account', 'games']);
  expect(archive.games).toMatchObject([{ id: other }, { id, available: false, events: [] }]);
  const socket = await openSocket(ada);
  expect(await socket.next('news')).toMatchObject({ gameId: other });
  socket.send({ type: 'follow', gameId: id });
  expect(await socket.next('problem')).toMatchObject({ code: 'kind-unavailable', gameId: id });

  await host(highest, sudden);
  expect(await ada.game(id)).toEqual(before);
  await ada.act(id, pick(1));
  await time.pass(41_000);
  expect((await ada.game(id)).outcomes[2]).toBe('lost');
  expect(errors).toEqual([]);
});

test('such a game can be deleted, unless that would spare its creator a loss', async () => {
  const { ada, bob, cat, create, host } = await startChangingRoom();
  const [friendly, posted] = [await create(), await create({ public: true })];
  for (const id of [friendly, posted]) await playRound(id, [ada, bob, cat], [1, 2, 3]);
  await host(sudden);
  expect(await outcomeOf(bob.deleteGame(friendly))).toBe('403 not-creator');
  expect(await outcomeOf(ada.deleteGame(friendly))).toBe('ok');
  expect(await outcomeOf(ada.deleteGame(posted))).toBe(UNAVAILABLE);
  expect((await ada.games()).games).toMatchObject([{ id: posted }]);
});

test('an account that is deleted meanwhile resigns when the kind returns', async () => {
  const { ada, bob, create, host } = await startChangingRoom();
  const [id, alone] = [await create(), await create({ opponents: [] })];
  await host(sudden);
  await ada.deleteAccount(PASSWORD);
  await host(highest);
  expect(await bob.game(id)).toMatchObject({ awaiting: [1, 2], outcomes: ['lost', null, null] });
  expect(await outcomeOf(bob.game(alone))).toBe('404 unknown-game');
});

test('remove-user, which lacks the kind, leaves the resigning to the server', async () => {
  const { server, time, ada, create } = await startRoom();
  const id = await create();
  const { stdout } = await runParlour(['remove-user', 'bob', ...server.database.flags]);
  expect(stdout).toBe('Removed bob\n');
  await time.pass(5000);
  expect(await ada.game(id)).toMatchObject({ awaiting: [0, 2], outcomes: [null, 'lost', null] });
});

test('a tournament waits for its kind, and can be cancelled without it', async () => {
  const { time, ada, bob, cat, errors, host } = await startChangingRoom();
  const api = new TournamentClient(ada);
  const create = async (...entrants) => {
    const { id } = await api.create({ ...terms, kind: 'highest', options: { rounds: 1 } });
    await api.add(id, entrants);
    return id;
  };
  const [kept, cancelled] = [await create('bob', 'cat'), await create('ada', 'dan')];
  const unstarted = await create('bob', 'dan');
  for (const id of [kept, cancelled]) await api.start(id);
  const [game] = await bob.turns();

  await host(sudden);
  await time.pass(TEN_MINUTES);
  expect(await cat.turns()).toEqual([]);
  expect(await new TournamentClient(cat).get(kept)).toMatchObject({ status: 'playing' });
  expect(await outcomeOf(api.start(unstarted))).toBe(UNAVAILABLE);
  await api.cancel(cancelled);
  const { games } = await ada.games({ user: 'ada', status: 'playing' });
  expect(games).toEqual([]);

  const { parlour } = await host(highest);
  expect((await bob.game(game.id)).clock).toEqual(game.clock);
  await playRound(game.id, [cat, bob], [3, 1]);
  await parlour.director.advance(kept);
  expect(await api.get(kept)).toMatchObject({
    standings: [{ username: 'cat', points: 1 }, { points: 0 }],
    playing: [{}],
  });
  expect(errors).toEqual([]);
});

test('a password that is reset meanwhile shows no running game when the kind returns', async () => {
  const { ada, bob, create, host } = await startChangingRoom();
  const id = await create({ opponents: ['bob'] });
  await bob.act(id, pick(2));
  const admin = await signUpAs(await host(sudden), 'admin');
  await admin.call('POST', ['admin', 'users', 'bob', 'password']);
  await host(highest);
  expect((await ada.game(id)).status).toBe('ended');
});
