import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import { startServer } from '../support/server.ts';
import { button, region } from './site.ts';

async function setUp(options = {}) {
  const server = await startServer();
  const [ada, bob] = [await server.user('ada'), await server.user('bob')];
  const seeks = () => server.parlour.database.sql.selectFrom('seeks').selectAll().execute();
  return { ada, bob, seeks, page: await openPageAs(ada, options) };
}

async function seek(page: Page, clock = 'No clock') {
  await page.goto('/');
  const card = region(page, 'Connect 4');
  await card.getByRole('combobox').selectOption(clock);
  await button(card, 'Quick play').click();
}

const looking = (page: Page) => page.getByText('Looking for an opponent').waitFor();

test('two tabs that seek are both led to one game, and never against each other', async () => {
  const { ada, bob, page } = await setUp();
  const tabs = [page, await page.context().newPage()];
  for (const tab of tabs) {
    await seek(tab, '3 min + 2 s');
    await looking(tab);
  }
  await expectAccessible(tabs[1]);
  expect((await ada.games()).games).toEqual([]);

  const bobsPage = await openPageAs(bob);
  await seek(bobsPage, '3 min + 2 s');
  await Promise.all([...tabs, bobsPage].map((tab) => tab.waitForURL('/games/*')));
  const { games } = await ada.games();
  expect(games).toMatchObject([{ clock: { seconds: 180, increment: 2 } }]);
  for (const tab of [...tabs, bobsPage]) expect(tab.url()).toContain(games[0].id);
});

test('a seek is renewed while its owner waits', async () => {
  const { page, seeks } = await setUp();
  await page.clock.install();
  await seek(page);
  await looking(page);
  const [{ expires_at: first }] = await seeks();
  await page.clock.fastForward(5000);
  await expect.poll(async () => (await seeks())[0].expires_at).toBeGreaterThan(first);
});

test('Cancel ends a seek, and so does leaving the page', async () => {
  const { page, seeks } = await setUp();
  for (const leave of [() => button(page, 'Cancel').click(), () => page.goto('/leaderboard')]) {
    await seek(page);
    await looking(page);
    expect(await seeks()).toHaveLength(1);
    await leave();
    await expect.poll(seeks).toEqual([]);
  }
});

test('an unfinished quick game does not stand in the way of another', async () => {
  const { ada, bob, page } = await setUp();
  await ada.seek('connect-four');
  const earlier = await bob.seek('connect-four');
  await seek(page);
  const back = page.getByRole('link', { name: 'Go back to it' });
  expect(await back.getAttribute('href')).toBe(`/games/${earlier?.id}`);

  await button(page, 'Find another game').click();
  await looking(page);
  await bob.cancelSeek('connect-four');
  await page.waitForURL(`/games/${(await bob.seek('connect-four'))?.id}`);
  expect((await ada.games()).games).toHaveLength(2);
});

test('without JavaScript a seek is cancelled, or looked at again, by hand', async () => {
  const { bob, page, seeks } = await setUp({ javaScriptEnabled: false });
  await seek(page);
  await button(page, 'Cancel').click();
  await page.waitForURL('/');
  expect(await seeks()).toEqual([]);

  await seek(page, '1 min');
  await looking(page);
  const game = await bob.seek('connect-four', { clock: { seconds: 60 } });
  await button(page, 'Look again').click();
  await page.waitForURL(`/games/${game?.id}`);
});

test('the page that waits without JavaScript is accessible', async () => {
  const { page } = await setUp();
  await page.goto('/');
  // Submitting a form this way skips the page's script, and axe needs JavaScript.
  await page.evaluate(`document.querySelector('[action="/quick_play"]').submit()`);
  await page.waitForURL('/quick_play');
  await expectAccessible(page);
});
