import { expect, test } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { placeFleet } from '../support/games.ts';
import { outcomeOf, tally } from '../support/http.ts';
import { runParlour, serveParlour } from '../support/process.ts';
import { emptyDatabase } from '../support/database.ts';
import { startServer } from '../support/server.ts';
import { openSocket } from '../support/socket.ts';
import { startTable } from '../support/table.ts';
import { terms } from '../support/tournaments.ts';
import { PASSWORD, signUpAs } from '../support/users.ts';

const change = (admin: Client, username: string, body: object) =>
  admin.call('PATCH', ['admin', 'users', username], { body });
const claim = (client: Client, body: object) => client.call('POST', ['admin', 'claim'], { body });
const logIn = (server: string, username: string, password = PASSWORD) =>
  outcomeOf(new Client({ server }).logIn({ username, password }));
const logOf = async (admin: Client) =>
  (await admin.call('GET', ['admin', 'log'])).entries
    .map(({ at, ...entry }) => Object.values(entry).filter(Boolean).join(' '))
    .reverse();

async function startWithAdmin(game = {}) {
  const table = await startTable(game);
  return { ...table, admin: await signUpAs(table.server, 'admin') };
}

test('the printed link outlasts a preview and a restart, and makes one admin though sign-up is closed', async () => {
  const database = await emptyDatabase();
  const first = await serveParlour([...database.flags, '--signup', 'closed']);
  const [, link, key] = await first.printed(/open (\S+key=(\w+))\n/);
  expect((await fetch(link)).status).toBe(200);
  await first.kill();

  const { url: server, parlour } = await startServer({ database, signup: 'closed' });
  const otherKey = await parlour.admin.firstAdmin.issueKey();
  const stored = await parlour.database.sql.selectFrom('admin_links').selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain(key);
  const signUp = (key: string, username: string) =>
    claim(new Client({ server }), { key, signUp: { username, password: PASSWORD } });
  expect(await outcomeOf(signUp('wrong', 'eve'))).toBe('403 wrong-link');
  expect(await outcomeOf(signUp(key, '!'))).toBe('400 malformed');
  expect(await tally([signUp(key, 'ada'), signUp(key, 'bob')])).toEqual({
    ok: 1,
    '403 wrong-link': 1,
  });
  expect(await outcomeOf(signUp(otherKey, 'eve'))).toBe('403 wrong-link');
  expect((await parlour.admin.people.search({})).users).toMatchObject([{ role: 'admin' }]);
  expect(await parlour.admin.firstAdmin.issueKey()).toBeNull();
});

test('make-admin works beside a server, and the last admin cannot leave', async () => {
  const { server, ada, bob } = await startTable();
  expect(await outcomeOf(logOf(ada))).toBe('403 not-admin');
  const made = await runParlour(['make-admin', 'ADA', ...server.database.flags]);
  expect(made.stdout).toMatch(/^ada is an admin/);
  await expect.poll(() => outcomeOf(logOf(ada))).toBe('ok');

  const leave = (user: Client) =>
    user.call('DELETE', ['account'], { body: { password: PASSWORD } });
  expect(await outcomeOf(change(ada, 'ada', { role: 'teacher' }))).toBe('409 last-admin');
  expect(await outcomeOf(change(ada, 'ada', { suspended: true }))).toBe('409 is-admin');
  expect(await outcomeOf(ada.call('DELETE', ['admin', 'users', 'ada']))).toBe('409 own-account');
  expect(await outcomeOf(leave(ada))).toBe('409 last-admin');
  await change(ada, 'bob', { role: 'admin' });
  expect(await logOf(bob)).toEqual(['set-role ada admin', 'ada set-role bob admin']);
  expect(await tally([ada, bob].map(leave))).toEqual({ ok: 1, '409 last-admin': 1 });
});

test('users are found by a part of their name, taken as text, a page at a time', async () => {
  const { server, admin } = await startWithAdmin();
  await server.user('A_d');
  await change(admin, 'eve', { suspended: true });
  const find = async (query: object) => {
    const { users, next } = await admin.call('GET', ['admin', 'users'], { query });
    return [
      users
        .map(({ username }) => username)
        .sort()
        .join(' '),
      next,
    ];
  };
  expect(await find({ search: 'AD' })).toEqual(['ada admin', null]);
  expect(await find({ search: '_' })).toEqual(['A_d', null]);
  expect(await find({ search: '%' })).toEqual(['', null]);
  expect(await find({ only: 'admin' })).toEqual(['admin', null]);
  expect(await find({ only: 'suspended' })).toEqual(['eve', null]);
  expect(await find({ limit: 4 })).toEqual(['A_d ada admin bob', 'bob']);
  expect(await find({ after: 'bob' })).toEqual(['eve', null]);
});

test('a new name reaches open boards and tournaments, and a refused change changes nothing', async () => {
  const { server, admin, ada, bob, id } = await startWithAdmin();
  const tournaments = new TournamentClient(ada);
  const tournament = await tournaments.add((await tournaments.create(terms)).id, ['bob']);
  const polled = tournaments.get(tournament.id, { after: tournament.revision, wait: 30 });
  const live = await openSocket(ada);
  live.send({ type: 'follow', gameId: id, after: 0, summary: true });
  await live.next('events');

  const clash = change(admin, 'bob', { username: 'EVE', role: 'teacher' });
  expect(await outcomeOf(clash)).toBe('409 username-taken');
  expect(await change(admin, 'bob', { username: 'Bob' })).toMatchObject({ role: 'member' });
  expect((await polled).standings[0].username).toBe('Bob');
  await change(admin, 'bob', { username: 'robert' });
  await live.next('events', ({ summary }) => summary.game.seats[1].username === 'robert');
  const seen = [
    await bob.games(),
    await tournaments.get(tournament.id),
    await bob.call('GET', ['session']),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/"bob"/i);
  expect([await logIn(server.url, 'bob'), await logIn(server.url, 'robert')]).toEqual([
    '401 wrong-credentials',
    'ok',
  ]);

  await admin.call('DELETE', ['admin', 'users', 'robert']);
  expect((await tournaments.get(tournament.id)).standings).toEqual([]);
  expect(await logOf(admin)).toEqual([
    'admin rename bob Bob',
    'admin rename Bob robert',
    'admin remove-user robert',
  ]);
});

test('a guest keeps the label under a new name, and gets neither a role nor a password', async () => {
  const { server, admin } = await startWithAdmin();
  await signUpAs(server, 'guest', 'rude');
  const { username } = await change(admin, 'rude', { username: 'Mary Ann' });
  expect(username).toBe('Mary Ann (guest)');
  expect(await outcomeOf(change(admin, username, { role: 'member' }))).toBe('409 is-guest');
  expect(await outcomeOf(admin.call('POST', ['admin', 'users', username, 'password']))).toBe(
    '409 is-guest',
  );
});

test('a suspension ends sockets and polls, is explained at login, and can be undone', async () => {
  const { server, admin, bob } = await startWithAdmin();
  const live = await openSocket(bob);
  const poll = outcomeOf(bob.turns({ wait: 30 }));
  await change(admin, 'bob', { suspended: true });
  await live.closed;
  expect(await poll).toMatch(/^401/);
  expect(await outcomeOf(bob.games())).toBe('401 wrong-token');
  expect(await logIn(server.url, 'bob')).toBe('403 suspended');
  expect(await logIn(server.url, 'bob', 'not the password')).toBe('401 wrong-credentials');
  await change(admin, 'bob', { suspended: false });
  expect([await outcomeOf(bob.games()), await logIn(server.url, 'bob')]).toEqual(['ok', 'ok']);
});

test("neither the role nor a reset password shows a running game's secrets", async () => {
  const { server, admin, ada, bob, eve, id } = await startWithAdmin({ kind: 'battleship' });
  const open = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
  await placeFleet(id, bob);
  expect(await admin.game(id)).toEqual(await eve.game(id));

  const { password, abortedGames } = await admin.call('POST', [
    'admin',
    'users',
    'bob',
    'password',
  ]);
  expect(abortedGames).toBe(1);
  expect((await ada.game(id)).result).toMatchObject({ reason: 'aborted' });
  expect((await ada.game(open.id)).status).toBe('playing');
  expect(await outcomeOf(bob.games())).toBe('401 wrong-token');
  expect(await logIn(server.url, 'bob', password)).toBe('ok');
});

test('the log keeps its newest 10,000 entries', async () => {
  const { server, admin } = await startWithAdmin();
  const { database } = server.parlour;
  const rows = Array.from({ length: 10_000 }, (_, at) => ({
    at,
    act: 'suspend',
    subject: `user${at}`,
  }));
  await database.write(({ sql }) => sql.insertInto('admin_log').values(rows).execute());
  await change(admin, 'bob', { role: 'teacher' });
  const page = (query: object) => admin.call('GET', ['admin', 'log'], { query });
  const { entries, next } = await page({ limit: 1 });
  expect(entries).toMatchObject([{ subject: 'bob' }]);
  expect((await page({ limit: 1, before: next })).entries).toMatchObject([{ subject: 'user9999' }]);
  expect(await page({ before: 3 })).toMatchObject({ entries: [{ subject: 'user1' }], next: null });
});
