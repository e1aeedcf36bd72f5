import { expect, test } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { deleteExpired } from '../../src/store/expiry.ts';
import { countGuests } from '../../src/store/guests.ts';
import { playDrops } from '../support/games.ts';
import { invite, joinAsGuest } from '../support/guests.ts';
import { startServer } from '../support/server.ts';
import { openSocket } from '../support/socket.ts';
import { ManualTime } from '../support/time.ts';
import { terms } from '../support/tournaments.ts';
import { PASSWORD, reconnect } from '../support/users.ts';

const DAY = 86_400_000;
const codeOf = (work: Promise<unknown>) => work.then(() => 'done').catch(({ code }) => code);

async function start(options = {}) {
  const server = await startServer(options);
  const ada = await server.user('ada');
  const join = (code: string, name = 'Sam') => joinAsGuest(server.url, code, name);
  const guests = () => countGuests(server.parlour.database.sql);
  return { server, ada, join, guests };
}

test('a guest plays what they joined, sees nothing else, and keeps it on signing up', async () => {
  const { server, ada, join } = await start();
  const [{ id, code }, other] = [await invite(ada), await invite(ada, { public: true })];
  expect(await new Client({ server: server.url }).call('GET', ['join', code])).toMatchObject({
    host: 'ada',
    kind: 'connect-four',
    admitsGuests: true,
  });
  const sam = await join(` ${code.toLowerCase().replace('-', ' ')}`);
  expect(sam.username).toBe('Sam (guest)');

  const socket = await openSocket(sam);
  for (const gameId of [id, other.id]) socket.send({ type: 'follow', gameId });
  socket.send({ type: 'act', gameId: other.id, action: { type: 'drop', column: 1 } });
  expect((await socket.next('events')).gameId).toBe(id);
  const refusals = [await socket.next('problem'), await socket.next('problem')];
  expect(refusals).toMatchObject(Array(2).fill({ gameId: other.id, status: 403 }));
  expect(await codeOf(sam.game(other.id))).toBe('guest');
  expect((await sam.games({ user: 'ada' })).games.map((game) => game.id)).toEqual([id]);
  const named = ada.createGame({ kind: 'connect-four', opponent: sam.username });
  expect(await codeOf(named)).toBe('named-guest');

  await playDrops(id, [ada, sam], '12121232');
  expect(await ada.events(id, { summary: true })).toMatchObject({
    summary: { scoring: 'no-account' },
  });
  await sam.rematch(id);
  const rematch = await ada.rematch(id);
  await sam.act(rematch.id, { type: 'drop', column: 4 });

  const taken = sam.signUp({ username: 'ada', password: PASSWORD });
  expect(await codeOf(taken)).toBe('username-taken');
  await sam.signUp({ username: 'sam', password: PASSWORD });
  expect(await socket.closed).toBe(4401);
  const member = new Client({ server: server.url });
  await member.logIn({ username: 'sam', password: PASSWORD });
  expect((await member.games({ user: 'sam' })).games).toHaveLength(2);
  expect((await ada.game(rematch.id)).seats[0]?.username).toBe('sam');
  expect(await codeOf(member.game(other.id))).toBe('done');
});

test('namesakes all get in, nobody passes for another, and a lost race leaves no guest', async () => {
  const { ada, join, guests } = await start();
  const api = new TournamentClient(ada);
  const { id } = await api.create(terms);
  const { code } = await ada.call('POST', ['tournaments', id, 'code']);
  // The third has a Cyrillic "а".
  const entrants = [];
  for (const name of ['Sam', 'sam', 'Sаm', 'Sam 2', 'ada', ' Mary  O’Neil ', '李']) {
    entrants.push(await join(code, name));
  }
  expect(entrants.map(({ username }) => username)).toEqual(
    ['Sam', 'sam 2', 'Sаm 3', 'Sam 2 2', 'ada', 'Mary O’Neil', '李'].map(
      (name) => `${name} (guest)`,
    ),
  );
  for (const name of ['', '<b>', 'a'.repeat(21), 'Sam\u200d', 'Sam\u3164', 'computer-best']) {
    expect(await codeOf(join(code, name)), name).toMatch(/malformed|username-reserved/);
  }

  const game = await invite(ada);
  const race = await Promise.all(['A', 'B', 'C'].map((name) => codeOf(join(game.code, name))));
  expect(race.sort()).toEqual(['done', 'seat-taken', 'seat-taken']);
  const rated = await invite(ada, { rated: true });
  expect(await codeOf(join(rated.code))).toBe('rated-game');
  expect(await codeOf(entrants[0].call('POST', ['join', rated.code]))).toBe('rated-game');
  await api.start(id);
  expect(await codeOf(join(code))).toBe('tournament-started');
  expect(await guests()).toBe(8);

  // An entrant may watch the tournament's other games, but no other tournament.
  const own = new TournamentClient(entrants[0]);
  await expect.poll(async () => (await own.get(id)).playing.length).toBe(3);
  for (const { gameId } of (await own.get(id)).playing) await entrants[0].game(gameId);
  expect(await codeOf(own.get((await api.create(terms)).id))).toBe('guest');
});

test('a code that has expired is cleared away, with the addresses that knew it', async () => {
  const time = new ManualTime();
  const { server, ada } = await start({ time });
  const { database } = server.parlour;
  const left = async () => {
    await database.write(({ sql }) => deleteExpired(sql, time.now(), 0));
    const rowsOf = (table) => database.sql.selectFrom(table).selectAll().execute();
    return [(await rowsOf('join_codes')).length, (await rowsOf('code_addresses')).length];
  };
  await invite(ada);
  expect(await left()).toEqual([1, 1]);
  time.jump(DAY);
  expect(await left()).toEqual([0, 0]);
});

test('guessing is limited, but not for a link or a code that the address already knows', async () => {
  const time = new ManualTime();
  const { server, ada } = await start({ time, rateLimit: true });
  const [shownHere, { id }] = [await invite(ada), await ada.createGame({ kind: 'connect-four' })];
  const elsewhere = await server.parlour.joinCodes.issue({ sort: 'game', id }, 'another address');
  const ask = async (code: string) => (await fetch(`${server.url}/api/join/${code}`)).status;

  const guesses = await Promise.all(Array.from({ length: 70 }, () => ask('CCCC-CCCC')));
  expect(guesses.filter((status) => status === 404)).toHaveLength(60);
  expect([await ask(elsewhere.code), await ask(`${elsewhere.code}?key=x`)]).toEqual([429, 429]);
  expect(await ask(shownHere.code)).toBe(200);
  expect(await ask(`${elsewhere.code}?key=${elsewhere.key}`)).toBe(200);
  expect(await ask(elsewhere.code)).toBe(200);

  time.jump(DAY);
  expect(await ask(shownHere.code)).toBe(404);
  expect((await ada.call('POST', ['games', shownHere.id, 'code'])).code).not.toBe(shownHere.code);
});

test('idle guests are removed, but not from a timed game or a tournament in play', async () => {
  const time = new ManualTime();
  const { server, ada, join, guests } = await start({ time });
  const [idle, timed] = [await invite(ada), await invite(ada, { clock: { seconds: 600 } })];
  await playDrops(idle.id, [ada, await join(idle.code, 'Idle')], '12');
  await join(timed.code, 'Timed');
  const returning = await join((await invite(ada)).code, 'Returning');
  const api = new TournamentClient(ada);
  const { id } = await api.create(terms);
  const { code } = await ada.call('POST', ['tournaments', id, 'code']);
  for (const name of ['A', 'B']) await join(code, name);
  await api.start(id);
  await time.pass(1000);

  time.setClockBy(13 * DAY);
  await returning.games();
  await time.pass(1000);
  await server.parlour.invitations.removeIdleGuests();
  expect(await guests()).toBe(5);
  time.setClockBy(2 * DAY);
  await server.parlour.invitations.removeIdleGuests();
  expect(await guests()).toBe(4);
  expect(await ada.game(idle.id)).toMatchObject({ turns: 2, outcomes: ['won', 'lost'] });
});

test('with sign-up closed no guest comes in or signs up, and a member still joins', async () => {
  const { server, ada, join } = await start();
  const [bob, sam] = [await server.user('bob'), await join((await invite(ada)).code)];
  const { code } = await invite(ada);
  await server.stop();
  const { url } = await startServer({ database: server.database, signup: 'closed' });
  expect(await codeOf(joinAsGuest(url, code, 'Jo'))).toBe('signup-closed');
  const signUp = reconnect(sam, url).signUp({ username: 'sam', password: PASSWORD });
  expect(await codeOf(signUp)).toBe('signup-closed');
  expect(await reconnect(bob, url).call('POST', ['join', code])).toMatchObject({ username: 'bob' });
});

test("a guest's new name reaches their tournament's open pages", async () => {
  const { ada, join } = await start();
  const api = new TournamentClient(ada);
  const { id } = await api.create(terms);
  const sam = await join((await ada.call('POST', ['tournaments', id, 'code'])).code);
  const { revision } = await api.get(id);
  await sam.signUp({ username: 'sam', password: PASSWORD });
  const after = await api.get(id);
  expect([after.revision > revision, after.standings[0].username]).toEqual([true, 'sam']);
});
