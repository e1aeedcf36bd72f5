import { expect, test } from 'vitest';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import { startServer } from '../support/server.ts';
import { button, gameRow, linkedGames, region, win } from './site.ts';

const LONG_NAME = `Éva${'W'.repeat(21)}`;

async function afterThreeGames() {
  const server = await startServer();
  const [ada, eva] = [await server.user('ada'), await server.user(LONG_NAME)];
  await eva.markAsBot(true);
  const ids = [];
  for (const players of [
    [ada, eva],
    [eva, ada],
    [eva, ada],
  ]) {
    ids.unshift(await win(players, 7, { rated: true }));
  }
  const { rating } = (await ada.user(LONG_NAME)).ratings['connect-four'];
  return { ada, eva, ids, rating: Math.round(rating), page: await openPageAs(ada) };
}

test('a profile shows the record, the games and the rating, and offers a challenge', async () => {
  const { ada, eva, ids, rating, page } = await afterThreeGames();
  await eva.createGame({ kind: 'battleship' });
  await page.goto(`/users/${LONG_NAME.toLowerCase()}`);

  expect(await page.locator('h1').innerText()).toBe(`${LONG_NAME} bot`);
  const record = region(page, 'Connect 4');
  expect(await record.locator('dd').allInnerTexts()).toEqual(['2', '1', '0']);
  expect(await record.innerText()).toContain(`Rated ${rating}? after 3 games`);
  expect(await record.getByRole('img').getAttribute('aria-label')).toContain(`highest ${rating}`);
  expect((await record.locator('polyline').getAttribute('points'))?.split(' ')).toHaveLength(4);
  // An open game that is not public is for those who were sent its link.
  expect(await linkedGames(page, 'Games')).toEqual(ids);
  expect(await gameRow(page, ids[0]).locator('strong').innerText()).toBe('Won');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Challenge' }).click();
  await page.waitForURL('/?opponent=*');
  await button(page, 'Create game').click();
  await page.getByText('Game created').waitFor();
  const [newest] = (await ada.games({ user: 'ada' })).games;
  expect(newest).toMatchObject({ status: 'playing', seats: [{}, { username: LONG_NAME }] });
});

test('the leaderboard ranks each kind, and leads to profiles', async () => {
  const { rating, page } = await afterThreeGames();
  await page.goto('/leaderboard');
  const rows = region(page, 'Connect 4').locator('tbody tr');
  expect(await rows.getByRole('link').allInnerTexts()).toEqual([LONG_NAME, 'ada']);
  expect(await rows.first().locator('td').allInnerTexts()).toEqual(['1', `${rating}?`, '3']);
  expect(await region(page, 'Battleship').innerText()).toContain('Nobody has a rating yet');
  await expectAccessible(page);

  await rows.getByRole('link', { name: 'ada' }).click();
  await page.waitForURL('/users/ada');
  expect(await page.getByRole('link', { name: 'Challenge' }).count()).toBe(0);
});

test('pages that name users need a login', async () => {
  const { url } = await startServer();
  for (const path of ['/users/ada', '/leaderboard', '/account']) {
    const { headers } = await fetch(url + path, { redirect: 'manual' });
    expect(headers.get('location')).toBe(`/login?next=${encodeURIComponent(path)}`);
  }
});
