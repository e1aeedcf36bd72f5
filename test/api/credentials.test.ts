import { expect, test, vi } from 'vitest';
import { issue } from '../../src/accounts/logins.ts';
import { Client } from '../../src/client/client.ts';
import { range } from '../../src/engine/lists.ts';
import { outcomeOf, refusalOf, tally } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { openSocket } from '../support/socket.ts';
import { startTable } from '../support/table.ts';
import { PASSWORD as password, reconnect } from '../support/users.ts';

const newPassword = 'a better password';

async function browserOf({ server, username }) {
  const browser = new Client({ server });
  await browser.logIn({ username, password });
  return browser;
}

const sessionsOf = (...clients) => Promise.all(clients.map((each) => outcomeOf(each.session())));

test('changing the password needs the old one, and ends the other sessions and tokens', async () => {
  const { ada, bob } = await startTable();
  const [here, there] = [await browserOf(ada), await browserOf(ada)];
  const guess = here.changePassword({ password: 'a guess at it', newPassword });
  expect(await outcomeOf(guess)).toBe('403 wrong-password');

  await here.changePassword({ password, newPassword });
  expect(await sessionsOf(here, there, ada, bob)).toEqual([
    'ok',
    '401 not-logged-in',
    '401 wrong-token',
    'ok',
  ]);
  expect(await outcomeOf(there.logIn({ username: 'ada', password }))).toBe('401 wrong-credentials');
  expect(await outcomeOf(there.logIn({ username: 'ada', password: newPassword }))).toBe('ok');
});

test('a user may keep the tokens, and the sessions still end', async () => {
  const ada = await (await startServer()).user('ada');
  const [here, there] = [await browserOf(ada), await browserOf(ada)];
  await here.changePassword({ password, newPassword, keepTokens: true });
  expect(await sessionsOf(there, ada)).toEqual(['401 not-logged-in', 'ok']);
});

test("an ended token's sockets and held polls end with it, and the caller's own go on", async () => {
  const { server, ada, id } = await startTable();
  const thief = reconnect({ ...ada, ...(await ada.createToken('stolen')) }, server.url);
  const live = await openSocket(thief);
  const held = vi.spyOn(server.parlour.logins, 'whileLoggedIn');
  const poll = (user) =>
    outcomeOf(user.call('GET', ['games', id, 'events'], { query: { wait: 30 } }));
  const [stolen, own] = [poll(thief), poll(ada)];
  await expect.poll(() => held.mock.calls.length).toBe(2);

  await ada.changePassword({ password, newPassword });
  expect([await stolen, await live.closed]).toEqual(['401 not-logged-in', 4401]);
  await ada.act(id, { type: 'drop', column: 4 });
  expect(await own).toBe('ok');
});

test("the polls of a revoked token give back their user's share of the server", async () => {
  const { server, ada, id } = await startTable();
  const { logins, mainThread } = server.parlour;
  const spare = await ada.createToken('spare');
  const bot = reconnect({ ...ada, ...spare }, server.url);
  const held = vi.spyOn(logins, 'whileLoggedIn');
  const polls = tally(range(1, 5).map(() => bot.events(id, { wait: 30 })));
  await expect.poll(() => held.mock.calls.length).toBe(5);

  let open = 0;
  const enter = mainThread.enter.bind(mainThread);
  vi.spyOn(mainThread, 'enter').mockImplementation(async (user) => {
    const leave = await enter(user);
    open += 1;
    return vi.fn().mockImplementationOnce(() => {
      open -= 1;
      leave();
    });
  });
  await ada.revokeToken(spare.id);
  expect(await polls).toEqual({ '401 not-logged-in': 5 });
  await Promise.all(held.mock.calls.map(([, work]) => work));
  expect(open).toBe(0);
});

test('nothing that was under way when the password was reset gets through', async () => {
  const server = await startServer();
  const { accounts, logins, database } = server.parlour;
  const login = await logins.identify((await server.user('ada')).token);
  const checked = await accounts.authenticate({ username: 'ada', password }, 'somewhere');
  // The thief's change has checked the old password, and waits to be stored.
  const write = database.write.bind(database);
  vi.spyOn(database, 'write').mockImplementationOnce(async (work) => {
    await accounts.resetPassword(login.user, newPassword);
    return write(work);
  });
  const change = accounts.changePassword(login, { password, newPassword: 'mine now' }, 'somewhere');

  expect(await outcomeOf(change)).toBe('403 wrong-password');
  expect(await outcomeOf(logins.startSession(checked))).toBe('401 wrong-credentials');
  expect(await outcomeOf(logins.createToken(login, 'late'))).toBe('401 not-logged-in');
  expect(await logins.tokens(login.user)).toEqual([]);
});

test('a user has 100 tokens, and revoking one makes room', async () => {
  const ada = await (await startServer()).user('ada');
  const outcomes = await tally(range(1, 101).map(() => ada.createToken('spare')));
  expect(outcomes).toEqual({ ok: 99, '409 too-many-tokens': 2 });
  expect((await refusalOf(ada.createToken('spare'))).detail).toContain('100 tokens');
  await ada.revokeToken((await ada.tokens()).at(-1).id);
  expect(await outcomeOf(ada.createToken('spare'))).toBe('ok');
});

test('a user has 1,000 sessions, and one more ends the oldest', async () => {
  const server = await startServer();
  const oldest = new Client({ server: server.url });
  await oldest.signUp({ username: 'ada', password });
  const { accounts, database } = server.parlour;
  const user = await accounts.named('ada');
  await database.write(async ({ sql }) => {
    for (const place of range(1, 998)) await issue(sql, user, null, Date.now() + place);
  });
  const thousandth = await browserOf({ server: server.url, username: 'ada' });
  expect(await sessionsOf(oldest)).toEqual(['ok']);
  const newest = await browserOf({ server: server.url, username: 'ada' });
  expect(await sessionsOf(oldest, thousandth, newest)).toEqual(['401 not-logged-in', 'ok', 'ok']);
});
