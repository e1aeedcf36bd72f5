import { describe, expect, test } from 'vitest';
import { expectAccessible, LAN_HOST, openPage, openPageAs } from '../support/browser.ts';
import { drop, headline } from '../support/game-page.ts';
import { startServer } from '../support/server.ts';
import { PASSWORD } from '../support/users.ts';
import { button, region, scripting, submitLogin } from './site.ts';

describe.each(scripting)('with JavaScript: $javaScriptEnabled', (options) => {
  test('a person signs up over plain HTTP on a LAN, logs out and logs in again', async () => {
    const server = await startServer();
    const page = await openPage(server.url.replace('127.0.0.1', LAN_HOST), options);
    await page.goto('/login');
    await submitLogin(page, 'Sign up', ' Éva ');
    expect(await page.locator('h1', { hasText: 'chair' }).innerText()).toContain('Éva');
    const [{ name, value }] = await page.context().cookies();

    await button(page, 'Log out').click();
    await region(page, 'My games').getByRole('link', { name: 'Log in or sign up' }).click();
    const headers = { cookie: `${name}=${value}` };
    expect((await fetch(`${server.url}/api/session`, { headers })).status).toBe(401);

    await submitLogin(page, 'Log in', 'éVA');
    expect(await page.locator('h1', { hasText: 'chair' }).innerText()).toContain('Éva');
  });
});

test("whoever follows an open game's link signs up after a slip, takes the seat and plays", async () => {
  const server = await startServer();
  const ada = await server.user('ada');
  const { id } = await ada.createGame({ kind: 'connect-four' });
  const page = await openPage(server.url.replace('127.0.0.1', LAN_HOST));
  await page.goto(`/games/${id}`);
  await expectAccessible(page);

  await submitLogin(page, 'Sign up', 'ADA');
  expect(await page.getByRole('alert').innerText()).toBe('The username "ADA" is taken');
  await submitLogin(page, 'Sign up', 'bob');
  await page.waitForURL(`/games/${id}`);
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await page.locator('.game[aria-busy=false]').waitFor();

  await button(page, 'Take the seat').click();
  await expect.poll(async () => (await ada.game(id)).seats[1]?.username).toBe('bob');
  for (const column of [1, 2, 1, 2]) {
    await ada.act(id, { type: 'drop', column });
    await drop(page, 7);
    await expect.poll(async () => (await ada.game(id)).awaiting).not.toContain(1);
    await page.locator('.c4:not([data-my-turn])').waitFor();
  }
  await headline(page, 'You won');
  expect((await ada.game(id)).result).toEqual({ winner: 1, reason: 'play' });
});

test('after a refused sign-up, Enter signs up', async () => {
  const page = await openPage((await startServer()).url);
  await page.goto('/login');
  await submitLogin(page, 'Sign up', 'ada', 'short');
  await page.getByRole('alert').waitFor();
  await expectAccessible(page);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByLabel('Password').press('Enter');
  expect(await page.locator('h1', { hasText: 'chair' }).innerText()).toContain('ada');
});

test('a refused login says why, and gives back what was typed as text', async () => {
  const page = await openPage((await startServer()).url);
  const typed = '"><img src=x onerror=alert(1)>';
  await page.goto('/login');
  await submitLogin(page, 'Log in', typed);
  expect(await page.getByRole('alert').innerText()).toBe('Wrong username or password');
  expect(await page.getByLabel('Username').inputValue()).toBe(typed);
  expect(await page.content()).not.toContain(PASSWORD);
  expect(await page.locator('main img').count()).toBe(0);
  await expectAccessible(page);
});

test('logging in never leads to another site', async () => {
  const server = await startServer();
  await server.user('ada');
  const body = new URLSearchParams({ username: 'ada', password: PASSWORD });
  for (const query of ['next=//example.com', 'next=/.//example.com', 'next=/a&next=/b']) {
    const address = `${server.url}/login?${query}`;
    const { status, headers } = await fetch(address, { method: 'POST', body, redirect: 'manual' });
    expect([status, headers.get('location')]).toEqual([303, '/']);
  }
});

test('the page says when sign-up is closed, and its form cannot get round that', async () => {
  const page = await openPage((await startServer({ signup: 'closed' })).url);
  await page.goto('/');
  await region(page, 'My games').getByRole('link', { name: 'Log in', exact: true }).click();
  await page.waitForURL('/login');
  expect(await page.locator('main').innerText()).toContain('Sign-up is closed');
  expect(await button(page, 'Sign up').count()).toBe(0);
  const form = { username: 'ada', password: PASSWORD, intent: 'sign-up' };
  expect((await page.request.post('/login', { form })).status()).toBe(403);
});

test('an error page names the cause as text, and offers a way to log out', async () => {
  const page = await openPageAs(await (await startServer()).user('ada'));
  for (const [path, status, cause] of [
    ['/nowhere', 404, 'There is no page at this address'],
    ['/?before=soon', 400, 'before must be'],
    [`/users/${encodeURIComponent('<b>x</b>')}`, 404, 'There is no user named "<b>x</b>"'],
  ] as const) {
    expect((await page.goto(path))?.status()).toBe(status);
    expect(await page.locator('main').innerText()).toContain(cause);
    expect(await button(page, 'Log out').count()).toBe(1);
  }
  await expectAccessible(page);
});
