import { expect, test, vi } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { foldEvents } from '../../src/engine/ruling.ts';
import { openPageAs } from '../support/browser.ts';
import { headline, openGame, startGame, visitGame } from '../support/game-page.ts';
import { placeFleet } from '../support/games.ts';

test('a game of 19,000 shots reloads from its copy, and keeps its page and move list light', async () => {
  const { server, ada, bob, id } = await startGame({ kind: 'battleship', options: { size: 100 } });
  await Promise.all([placeFleet(id, ada), placeFleet(id, bob)]);
  await ada.act(id, { type: 'start' });
  // Every cell below the fleets, in one commit.
  const events = range(6, 100).flatMap((row) =>
    range(1, 100).flatMap((column) => [0, 1].map((seat) => ({ type: 'miss', seat, row, column }))),
  );
  const { ledger } = server.parlour;
  await ledger.update(id, (game) => {
    const state = foldEvents(game.rules, game.state, events);
    return ledger.commit(game, {
      ruling: { events, state, outcomes: [null, null], awaiting: [0], result: null },
    });
  });

  const page = await openGame(bob, id);
  const fetched: string[] = [];
  page.on('request', (request) => request.url().includes('after=0') && fetched.push(request.url()));
  await visitGame(page, id);
  await ada.act(id, { type: 'fire', row: 1, column: 1 });
  await page.locator('.game-moves li', { hasText: '19001.' }).waitFor();
  expect(fetched).toEqual([]);
  expect(await page.locator('.game-moves li').count()).toBeLessThanOrEqual(120);
  expect(await page.locator('body *').count()).toBeLessThan(5000);

  // Another load makes the server read the one event that it has not read for bob.
  const tail = vi.spyOn((await ledger.read(id)).history, 'tail');
  const plain = await openPageAs(bob, { javaScriptEnabled: false });
  await plain.goto(`/games/${id}`);
  expect(tail.mock.results.flatMap(({ value }) => value.events)).toHaveLength(1);
  expect(await plain.getByRole('main').innerText()).toContain('needs JavaScript');

  await ada.act(id, { type: 'resign' });
  await headline(page, 'You won');
  await page.getByRole('slider', { name: 'Turn 19001 of 19001' }).fill('9000');
  expect(await page.locator('.game-moves [aria-current]').textContent()).toMatch(/^9000\. /);
});
