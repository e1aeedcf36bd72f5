import { expect, test } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { openPageAs } from '../support/browser.ts';
import { placeFleet } from '../support/games.ts';
import { doubleTextSize, SMALL_PHONE, textInSight } from '../support/phone.ts';
import { startServer } from '../support/server.ts';
import { terms as tournamentTerms } from '../support/tournaments.ts';

test.each([16, 32])('the frame and the boards fit 320 px with text of %i px', async (size) => {
  const { user } = await startServer();
  const [me, bob] = [await user('W'.repeat(40)), await user('bob')];
  const create = async (kind, terms = {}) => (await me.createGame({ kind, ...terms })).id;
  const battle = await create('battleship', { opponent: 'bob', options: { size: 100 } });
  await Promise.all([me, bob].map((player) => placeFleet(battle, player)));
  await me.act(battle, { type: 'start' });
  const hunt = await create('treasure-hunt');
  const games = [battle, hunt, await create('battleship'), await create('connect-four')];
  const tournaments = new TournamentClient(me);
  const tournament = await tournaments.create(tournamentTerms);
  await tournaments.add(tournament.id, [me.username, 'bob']);

  const page = await openPageAs(me, { viewport: SMALL_PHONE.viewport });
  if (size === 32) await doubleTextSize(page);
  const paths = ['/', '/tournaments', '/leaderboard', '/account', `/play_game?game=${hunt}`];
  paths.push(`/users/${me.username}`, `/tournaments/${tournament.id}`);
  for (const path of [...paths, ...games.map((id) => `/games/${id}`), '/nowhere']) {
    await page.goto(path);
    await expect.poll(() => page.locator('[aria-busy=true]').count()).toBe(0);
    expect([path, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([
      path,
      320,
    ]);
    const cutOff = await page
      .getByRole('button')
      .evaluateAll((buttons) =>
        buttons
          .filter((each) => each.getBoundingClientRect().right > 320)
          .map((each) => each.textContent),
      );
    expect(cutOff).toEqual([]);
  }

  expect(await page.evaluate('getComputedStyle(document.body).fontSize')).toBe(`${size}px`);
  const controls = await page.locator('.masthead :is(a, button)').all();
  expect(await Promise.all(controls.map(textInSight))).toEqual([
    ...['Parlour', 'Play', 'Blocks', 'Tournaments', 'Leaderboard', 'Account'],
    me.username,
    'Log out',
  ]);
  const { height } = await page.locator('.masthead').boundingBox();
  expect(height).toBeLessThan(size === 16 ? 100 : 200);
});
