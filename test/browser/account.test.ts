import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import { outcomeOf } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { PASSWORD } from '../support/users.ts';
import { button, region, win } from './site.ts';

async function openAccount(options = { javaScriptEnabled: false }) {
  const server = await startServer();
  const ada = await server.user('ada');
  const page = await openPageAs(ada, options);
  await page.goto('/account');
  return { server, ada, page };
}

test('changing the password needs the old one, and ends other logins', async () => {
  const { server, page } = await openAccount();
  const elsewhere = new Client({ server: server.url });
  await elsewhere.logIn({ username: 'ada', password: PASSWORD });
  const change = async (current: string) => {
    await page.getByLabel('Current password').fill(current);
    await page.getByLabel('New password').fill('a better password');
    await button(page, 'Change password').click();
  };

  await change('not the password');
  expect(await region(page, 'Password').getByRole('alert').innerText()).toContain('not your');
  await elsewhere.session();

  await change(PASSWORD);
  await page.getByText('Your password has been changed').waitFor();
  await expect(elsewhere.session()).rejects.toMatchObject({ status: 401 });
  await elsewhere.logIn({ username: 'ada', password: 'a better password' });
});

test.each([
  [false, 'That revoked 1 token.', '401 wrong-token'],
  [true, 'Your tokens still work.', 'ok'],
])('changing the password says what became of the tokens (kept: %s)', async (keep, says, after) => {
  const { ada, page } = await openAccount();
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('a better password');
  if (keep) await page.getByLabel('Keep my tokens').check();
  await button(page, 'Change password').click();
  await page.getByText(says).waitFor();
  expect(await outcomeOf(ada.session())).toBe(after);
});

test('a refusal names the field by its label, and its address can be opened again', async () => {
  const { server, page } = await openAccount();
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('x'.repeat(257));
  await button(page, 'Change password').click();
  expect(await page.getByRole('alert').innerText()).toBe(
    'New password must be 8 to 256 characters',
  );
  await page.goto(page.url().split('#')[0]);
  expect(page.url()).toBe(`${server.url}/account`);
});

test("a token is shown once, with the starter bots' commands, and can be revoked", async () => {
  const { server, page } = await openAccount({ javaScriptEnabled: true });
  const name = '<script>alert("mine")</script>';
  await page.getByLabel('Token name').fill('  ');
  await button(page, 'Create token').click();
  expect(await page.getByRole('alert').innerText()).toMatch(/^Token name must be/);
  await page.getByLabel('Token name').fill(name);
  await button(page, 'Create token').click();

  const token = await page.getByLabel('Your new token').inputValue();
  const program = new Client({ server: server.url, token });
  expect(await program.session()).toEqual({ username: 'ada' });
  for (const file of ['connect_four.py', 'battleship.py', 'treasure_hunt.py']) {
    const link = page.getByRole('link', { name: file });
    expect(await link.getAttribute('href')).toBe(`/examples/${file}`);
    await page.getByText(`python3 ${file} ${server.url} ${token}`, { exact: true }).waitFor();
  }
  await expectAccessible(page);

  await page.goto('/account');
  expect(await page.content()).not.toContain(token);
  expect(await region(page, 'Tokens').locator('bdi').allInnerTexts()).toEqual(['tests', name]);
  await button(page, `Revoke ${name}`).click();
  await expect.poll(() => region(page, 'Tokens').locator('bdi').count()).toBe(1);
  await expect(program.session()).rejects.toMatchObject({ status: 401 });
});

test('an account is marked as a bot, and as a person again', async () => {
  const { ada, page } = await openAccount();
  await button(page, 'Mark as a bot').click();
  await button(page, 'Mark as a person').waitFor();
  expect((await ada.user('ada')).bot).toBe(true);
  await button(page, 'Mark as a person').click();
  await button(page, 'Mark as a bot').waitFor();
  expect((await ada.user('ada')).bot).toBe(false);
});

test('games are downloaded, and the opponent keeps them once the account is deleted', async () => {
  const { server, ada, page } = await openAccount();
  const bob = await server.user('bob');
  const id = await win([ada, bob]);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download my games' }).click();
  const { games } = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(games).toMatchObject([{ id, turns: 7 }]);

  await page.getByLabel('Password, to confirm').fill('not the password');
  await button(page, 'Delete my account').click();
  await region(page, 'Delete account').getByRole('alert').waitFor();
  await page.getByLabel('Password, to confirm').fill(PASSWORD);
  await button(page, 'Delete my account').click();
  await page.waitForURL((url) => url.pathname === '/');
  expect(await button(page, 'Log out').count()).toBe(0);
  await expect(bob.user('ada')).rejects.toMatchObject({ status: 404 });

  const bobsPage = await openPageAs(bob);
  await bobsPage.goto('/');
  expect(await region(bobsPage, 'My games').innerText()).toContain('Connect 4 against Anonymous');
});
