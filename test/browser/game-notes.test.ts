import { expect, test } from 'vitest';
import { openPageAs } from '../support/browser.ts';
import { headline, openGame, startGame } from '../support/game-page.ts';
import { playDrops } from '../support/games.ts';
import { PASSWORD } from '../support/users.ts';
import { button } from './site.ts';

test.each([
  ['a running game', '44'],
  ['an ended game', '1212121'],
])("the page of %s forgets an opponent's deleted account", async (_, columns) => {
  const { ada, bob, id } = await startGame({ rated: true });
  await playDrops(id, [ada, bob], columns);
  const page = await openGame(ada, id);
  await bob.deleteAccount(PASSWORD);
  await page.locator('.game-players').getByText('Anonymous').waitFor();
  await headline(page, 'You won');
  expect(await page.title()).toBe('Connect 4: ada v Anonymous · Parlour');
  expect(await button(page, 'Rematch').count()).toBe(0);
  expect(await page.locator('.game-rating').count()).toBe(1);
});

test.each(['connect-four', 'battleship'] as const)(
  'a %s board says that it needs JavaScript, only where there is none',
  async (kind) => {
    const { ada, id } = await startGame({ kind });
    const plain = await openPageAs(ada, { javaScriptEnabled: false });
    await plain.goto(`/games/${id}`);
    expect(await plain.getByRole('main').innerText()).toContain('This board needs JavaScript');
    const scripted = await openGame(ada, id);
    expect(await scripted.getByRole('main').innerText()).not.toContain('JavaScript');
  },
);
