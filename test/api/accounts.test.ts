import { expect, test } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { playDrops } from '../support/games.ts';
import { outcomeOf, refusalOf, tally } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { startTable } from '../support/table.ts';
import { ManualTime } from '../support/time.ts';
import { PASSWORD as password } from '../support/users.ts';

async function browserOf({ server, username }) {
  const browser = new Client({ server });
  await browser.logIn({ username, password });
  return browser;
}

test('a name keeps its spelling, and is found and taken in any other', async () => {
  const { url: server } = await startServer();
  const client = new Client({ server });
  expect(await client.signUp({ username: ' Zoë ', password })).toEqual({ username: 'Zoë' });
  expect(await client.logIn({ username: 'ZOE\u0308', password })).toEqual({ username: 'Zoë' });
  expect(await client.user('zoë')).toEqual({
    username: 'Zoë',
    bot: false,
    ratings: {},
    records: {},
  });
  expect(await outcomeOf(client.signUp({ username: 'ZOË', password }))).toBe('409 username-taken');
});

test('of many who sign up with one name at once, one gets it', async () => {
  const { url: server } = await startServer();
  const signUps = [1, 2, 3, 4].map(() =>
    new Client({ server }).signUp({ username: 'ada', password }),
  );
  expect(await tally(signUps)).toEqual({ ok: 1, '409 username-taken': 3 });
});

test("a name that passes for another's is refused, even when both come at once", async () => {
  const { url: server } = await startServer();
  const signUp = (username) => new Client({ server }).signUp({ username, password });
  await signUp('teacher');
  expect(await refusalOf(signUp('t\u0435acher'))).toMatchObject({
    code: 'username-taken',
    detail: expect.stringContaining('looks like "teacher"'),
  });
  expect(await outcomeOf(signUp('teacher\ufe0f'))).toBe('400 malformed');
  expect(await tally(['Paul', 'PauI'].map(signUp))).toEqual({ ok: 1, '409 username-taken': 1 });
  expect(await tally(['Jose', 'José'].map(signUp))).toEqual({ ok: 2 });
});

test.each([
  [{ username: 'a', password }, 'username must be 2 to 40'],
  [{ username: 'ada', password: 'short' }, 'password must be 8 to 256'],
  [{ username: 'ada', password: 'x'.repeat(257) }, 'password must be 8 to 256'],
  [{ username: 'ada' }, 'password is required'],
  [{ username: 7, password }, 'username must be text'],
])('sign-up with %j names the cause', async (credentials, cause) => {
  const client = new Client({ server: (await startServer()).url });
  const refusal = await refusalOf(client.signUp(credentials));
  expect(refusal).toMatchObject({ status: 400, detail: expect.stringContaining(cause) });
});

test('nobody logs in with a wrong password, as a stranger or as the computer', async () => {
  const server = await startServer();
  await server.user('ada');
  const client = new Client({ server: server.url });
  const attempts = ['ada', 'nobody', 'computer-best', 'a\0'].map((username) =>
    client.logIn({ username, password: 'not the password' }),
  );
  expect(await tally(attempts)).toEqual({ '401 wrong-credentials': 4 });
});

test('only hashes of passwords and tokens are stored', async () => {
  const server = await startServer();
  const { token } = await server.user('ada');
  const { sql } = server.parlour.database;
  const stored = JSON.stringify([
    await sql.selectFrom('users').selectAll().execute(),
    await sql.selectFrom('credentials').selectAll().execute(),
  ]);
  expect(stored).toContain('$argon2id$');
  expect(stored).not.toContain(password);
  expect(stored).not.toContain(token);
});

test('a session survives a restart, and ends at logout even if its cookie is kept', async () => {
  const server = await startServer();
  const body = JSON.stringify({ username: 'ada', password });
  const signedUp = await fetch(`${server.url}/api/users`, { method: 'POST', body });
  const setCookie = signedUp.headers.get('set-cookie');
  expect(signedUp.status).toBe(201);
  expect(setCookie).toMatch(/HttpOnly/);
  expect(setCookie).not.toMatch(/Secure/);

  await server.stop();
  await server.startAgain();
  const headers = { cookie: setCookie.split(';')[0], connection: 'close' };
  const session = (method: string) => fetch(`${server.url}/api/session`, { method, headers });
  expect(await (await session('GET')).json()).toEqual({ username: 'ada' });
  expect((await session('DELETE')).status).toBe(204);
  expect((await session('GET')).status).toBe(401);
});

test('a session expires, and a token does not', async () => {
  const time = new ManualTime();
  const ada = await (await startServer({ time })).user('ada');
  const browser = await browserOf(ada);
  time.jump(181 * 24 * 3600 * 1000);
  expect(await outcomeOf(browser.session())).toBe('401 not-logged-in');
  expect(await ada.session()).toEqual({ username: 'ada' });
});

test('a token is listed without its secret, and only its owner revokes it', async () => {
  const { ada, bob } = await startTable();
  const { token, ...listed } = await ada.createToken('<laptop>');
  const laptop = new Client({ server: ada.server, token });
  expect(await ada.tokens()).toContainEqual(listed);
  expect(await outcomeOf(bob.revokeToken(listed.id))).toBe('404 unknown-token');
  expect(await laptop.session()).toEqual({ username: 'ada' });
  await ada.revokeToken(listed.id);
  expect(await outcomeOf(laptop.session())).toBe('401 wrong-token');
});

test('a bot is labelled in the games that it already had', async () => {
  const { ada, bob, id } = await startTable();
  await bob.markAsBot(true);
  expect((await ada.game(id)).seats[1]).toEqual({ username: 'bob', bot: true });
});

test('deleting an account resigns its games, and opponents keep them without the name', async () => {
  const { server, ada, bob, id } = await startTable({ rated: true });
  await playDrops(id, [ada, bob], '44');
  const hunt = await ada.createGame({ kind: 'treasure-hunt' });
  expect(await outcomeOf(ada.deleteAccount('a guess at it'))).toBe('403 wrong-password');
  await ada.deleteAccount(password);

  expect(await bob.game(id)).toMatchObject({
    creator: null,
    seats: [{ username: null }, { username: 'bob' }],
    result: { winner: 1, reason: 'resignation' },
    view: { moves: '44' },
  });
  expect((await bob.user('bob')).ratings['connect-four'].games).toBe(1);
  expect(await outcomeOf(bob.game(hunt.id))).toBe('404 unknown-game');
  expect(await outcomeOf(ada.session())).toBe('401 wrong-token');
  expect((await (await server.user('ada')).game(id)).seat).toBeNull();
});

test('the download holds every game of mine, and no secret of a running one', async () => {
  const { ada, bob, id } = await startTable();
  await playDrops(id, [ada, bob], '45');
  for (let made = 0; made < 51; made++) await ada.createGame({ kind: 'treasure-hunt' });
  const { games } = await ada.call('GET', ['account', 'games']);
  expect(games).toHaveLength(52);
  expect(games.at(-1)).toMatchObject({ id, events: [{ column: 4 }, { column: 5 }] });
  expect(JSON.stringify(games)).not.toContain('pits');
});

test('with sign-up closed, nobody can sign up', async () => {
  const client = new Client({ server: (await startServer({ signup: 'closed' })).url });
  expect(await outcomeOf(client.signUp({ username: 'ada', password }))).toBe('403 signup-closed');
});
