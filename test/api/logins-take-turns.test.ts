import { expect, test } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { range } from '../../src/engine/lists.ts';
import { outcomeOf, refusalOf, tally } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';
import { PASSWORD as password } from '../support/users.ts';

async function startSchool(pupils: number) {
  const { accounts } = (await startServer({ rateLimit: true })).parlour;
  const names = range(1, pupils).map((n) => `pupil${n}`);
  await Promise.all(
    [...names, 'ada'].map((username) => accounts.signUp({ username, password }, 'school')),
  );
  const done: string[] = [];
  const logIn = async (username: string, address = 'school') => {
    await accounts.authenticate({ username, password }, address);
    done.push(username);
  };
  return { names, logIn, done };
}

// These check an order, not a time. Ada asks last, and in one line she would be answered last.

test('a class logs in at once from one address, and someone elsewhere does not wait for it', async () => {
  const { names, logIn, done } = await startSchool(30);
  await Promise.all([...names.map((name) => logIn(name)), logIn('ada', 'home')]);
  expect(done).toHaveLength(31);
  expect(done.indexOf('ada')).toBeLessThan(15);
});

test('accounts that log in over and over do not hold up a classmate at their address', async () => {
  const { names, logIn, done } = await startSchool(20);
  await Promise.all(names.map((name) => logIn(name)));
  done.length = 0;
  await Promise.all([...names, 'ada'].map((name) => logIn(name)));
  expect(done.indexOf('ada')).toBeLessThan(10);
});

test('one username logs in 30 times a minute', async () => {
  const time = new ManualTime();
  const server = await startServer({ time, rateLimit: true });
  await Promise.all(['ada', 'bob'].map(server.user));
  const logIn = (username) => new Client({ server: server.url }).logIn({ username, password });
  expect(await tally(range(1, 32).map(() => logIn('ada')))).toEqual({ ok: 30, '429 too-fast': 2 });
  expect((await refusalOf(logIn('ada'))).detail).toContain('30 logins a minute');
  expect(await outcomeOf(logIn('bob'))).toBe('ok');
  time.jump(60_000);
  expect(await outcomeOf(logIn('ada'))).toBe('ok');
});
