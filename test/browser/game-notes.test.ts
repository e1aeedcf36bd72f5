import { expect, test } from 'vitest';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import { headline, openGame, startGame } from '../support/game-page.ts';
import { playDrops } from '../support/games.ts';
import { setUpTournament } from '../support/tournaments.ts';
import { PASSWORD } from '../support/users.ts';
import { button, win } from './site.ts';

test('a replay says what a win scored, or why it did not, as soon as the game ends', async () => {
  const { ada, bob, id } = await startGame();
  await playDrops(id, [ada, bob], '44');
  const page = await openGame(ada, id);
  const note = () => page.locator('.game-score').allTextContents();
  expect(await note()).toEqual([]);
  await bob.act(id, { type: 'resign' });
  await headline(page, 'You won');
  expect(await note()).toEqual(['This win did not score, because it was by resignation.']);

  await page.goto(`/games/${await win([ada, bob])}`);
  expect(await note()).toEqual(['This win scored 7 turns.']);
  await expectAccessible(page);
});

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

test('a tournament game shows how long an absent opponent has, and then the walkover', async () => {
  const { api, id, look, players, time } = await setUpTournament(['ada', 'bob']);
  await api.start(id);
  await look();
  const [game] = (await players[0].games({ user: 'ada' })).games;
  const page = await openGame(players[0], game.id);
  await page.locator('.game-banner').getByText('The clocks wait for bob to come.').waitFor();
  await expect.poll(async () => (await players[0].game(game.id)).absent).toHaveLength(1);
  const dial = page.locator('.game-players li', { hasText: 'bob' }).getByRole('timer');
  expect(await dial.textContent()).toMatch(/^\d+:\d\d to come$/);
  expect(await button(page, 'Resign').count()).toBe(0);

  await time.pass(game.clock.startsWithin + 2000);
  await headline(page, 'You won');
  expect(await page.locator('.game-banner').textContent()).toContain('bob did not come.');
});
