import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { cellsOf } from '../../src/kinds/battleship/fleet.ts';
import {
  battleshipGame,
  cellsTouchedBy,
  chart,
  draftInRows,
  focused,
  heading,
  openBoard,
  PHONE,
  press,
} from '../support/battleship.ts';
import { expectAccessible } from '../support/browser.ts';
import { fleetInRows, placeFleet } from '../support/games.ts';
import { alive } from '../support/game-page.ts';
import { button } from './site.ts';

const fire = (row, column) => ({ type: 'fire', row, column });
const placements = (column) =>
  fleetInRows(column).map(({ ship, row, facing }) => ({ ship, row, column, facing }));
/** The nth cell of the rows that `fleetInRows` leaves empty. */
const emptyCell = (n) => [9 + Math.floor(n / 10), (n % 10) + 1];

async function startedGame(options = {}, bobsColumn = 1) {
  const game = await battleshipGame(options);
  await placeFleet(game.id, game.alice);
  await placeFleet(game.id, game.bob, bobsColumn);
  await game.bob.act(game.id, { type: 'start' });
  return game;
}

test('two people play a whole game, through a reload and an offline spell', async () => {
  const { alice, bob, id } = await battleshipGame();
  const [one, other] = [await openBoard(alice, id), await openBoard(bob, id)];
  const alicesOwn = await draftInRows(one);
  const bobsOwn = chart(other, 'Your');
  const [alicesTarget, bobsTarget] = [chart(one, 'bob'), chart(other, 'alice')];
  await Promise.all([one, other].map((page) => button(page, 'Ready').click()));
  await heading(one, 'Your turn');
  const bobsFleet = (await bob.game(id)).view.fleets[1];

  for (const [n, { row, column }] of bobsFleet.flatMap(cellsOf).entries()) {
    if (n === 8) await other.context().setOffline(true);
    await heading(one, 'Your turn');
    await alicesTarget.cell(row, column).click();
    if (n === 16) break;
    if (n === 4) {
      await alicesTarget.expectCell(row, column, 'sunk, aircraft carrier, last shot');
      expect(await alicesTarget.fleet()).toHaveLength(1);
      await one.reload();
      await alive(one);
      await expectAccessible(one);
    }
    if (n === 8) {
      await heading(one, "bob's turn");
      await other.context().setOffline(false);
      await bobsOwn.expectCell(row, column, 'sunk, battleship, last shot');
    }
    await heading(other, 'Your turn');
    await bobsTarget.cell(...emptyCell(n)).click();
    await alicesOwn.expectCell(...emptyCell(n), 'miss, last shot');
  }

  await heading(one, 'You won');
  await heading(other, 'alice won');
  expect(await alicesTarget.fleet()).toEqual(bobsFleet);
  expect(await bobsTarget.fleet()).toEqual(placements(1));
  await expectAccessible(other);
});

test('a shot changes only its own cell and the last one, and cannot be fired twice', async () => {
  const { alice, bob, id } = await startedGame();
  await alice.act(id, fire(9, 9));
  await bob.act(id, fire(8, 8));
  const page = await openBoard(alice, id);
  const target = chart(page, 'bob');
  await target.grid.locator('.sea-last[tabindex="0"]').waitFor();
  await chart(page, 'Your').grid.locator('.sea-last[tabindex="0"]').waitFor();

  const touched = await cellsTouchedBy(page, async () => {
    await target.cell(2, 3).dblclick();
    await heading(page, "bob's turn");
    await bob.act(id, fire(7, 7));
    await heading(page, 'Your turn');
    await target.cell(2, 3).click();
    await page.getByText('Already fired at row 2, column 3.').last().waitFor();
  });
  expect(touched).toEqual([
    'Row 2, column 3: hit, battleship, last shot',
    'Row 7, column 7: miss, last shot',
    'Row 8, column 8: miss',
    'Row 9, column 9: miss',
  ]);
  expect((await alice.game(id)).turns).toBe(4);
});

test('the next shot can be fired while the answer to the last is still on its way', async () => {
  const { alice, bob, id } = await startedGame();
  const page = await openBoard(alice, id);
  const target = chart(page, 'bob');
  await page.route('**/actions?*', (route) => route.fetch(), { times: 1 });
  await target.cell(7, 7).click();
  await heading(page, "bob's turn");
  await bob.act(id, fire(7, 7));
  await heading(page, 'Your turn');
  await target.cell(8, 8).click();
  await target.expectCell(8, 8, 'miss, last shot');
});

test('nothing that a player or a watcher is sent or keeps holds a hidden fleet', async () => {
  const { server, alice, bob, id } = await battleshipGame();
  const received = [];
  const record = (page) => {
    page.on('websocket', (socket) => socket.on('framereceived', (f) => received.push(f.payload)));
    // Read here, because a reload takes a response's body away from the test.
    return page.route(/\/games\//, async (route) => {
      const response = await route.fetch();
      received.push(await response.text());
      await route.fulfill({ response });
    });
  };
  await placeFleet(id, alice);
  const pages = [
    await openBoard(alice, id, {}, record),
    await openBoard(await server.user('carol'), id, {}, record),
  ];
  // Only Bob's ships face south, so the word gives away any of them.
  for (const [n, { ship }] of placements(1).entries()) {
    await bob.act(id, { type: 'place', ship, row: 10, column: n + 1, facing: 'south' });
  }
  await heading(pages[0], 'Your turn');
  await chart(pages[0], 'bob').cell(10, 1).click();

  for (const page of pages) {
    const target = chart(page, 'bob');
    await target.expectCell(10, 1, 'hit, aircraft carrier, last shot');
    await page.reload();
    await alive(page);
    await target.expectCell(9, 1, 'not fired at');
    expect(await target.fleet()).toEqual([]);
    received.push(await page.content(), await page.evaluate(() => JSON.stringify(localStorage)));
  }
  expect(await chart(pages[1], 'alice').fleet()).toEqual([]);
  await expectAccessible(pages[1]);
  expect(received.join()).toContain('west');
  expect(received.join()).not.toContain('south');

  await bob.act(id, { type: 'resign' });
  await chart(pages[1], 'bob').expectCell(9, 1, 'aircraft carrier');
  await expect.poll(() => received.join()).toContain('south');
  for (const page of pages) await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a whole game is played by keyboard, and told to a screen reader', async () => {
  const { alice, bob, id } = await battleshipGame();
  await placeFleet(id, bob);
  const page = await openBoard(alice, id);
  await draftInRows(page);
  const stops = [];
  while (stops.at(-1) !== 'Ready' && stops.length < 20) {
    await press(page, 'Tab');
    stops.push(await focused(page));
  }
  expect(stops.filter((label) => label.startsWith('Row '))).toHaveLength(1);
  await press(page, 'Enter');
  await heading(page, 'Your turn');
  await expect.poll(() => focused(page)).toBe('Row 1, column 1: not fired at');
  await press(page, 'Tab');
  expect(await focused(page)).toBe('Row 1, column 1: aircraft carrier');
  await press(page, 'Shift+Tab');

  const heard = (words) => expect.poll(() => page.getByRole('log').innerText()).toContain(words);
  for (const [n, { row, column }] of placements(1).flatMap(cellsOf).entries()) {
    if (n > 0) {
      const reply = fire(...emptyCell(n));
      await bob.act(id, reply);
      await heard(`bob fired at row ${reply.row}, column ${reply.column} and missed. Your turn.`);
      await press(page, column === 1 ? 'Home ArrowDown' : 'ArrowRight');
    }
    await press(page, n % 2 ? 'Space' : 'Enter');
    await heard(`You fired at row ${row}, column ${column} and `);
  }
  await heard("sank bob's patrol boat. Both fleets are revealed. You won.");
  expect(await focused(page)).toBe('Row 5, column 2: sunk, patrol boat, last shot');
});

test('a 100 x 100 board is played on a phone, and draws only what is in sight', async () => {
  const { alice, bob, id } = await startedGame({ size: 100 }, 90);
  const page = await openBoard(alice, id, PHONE);
  const [target, own] = [chart(page, 'bob'), chart(page, 'Your')];
  const inSight = (cell) =>
    cell.evaluate((element) => {
      const [inner, outer] = [element, element.closest('.sea-frame')].map((each) =>
        each.getBoundingClientRect(),
      );
      return (
        ['left', 'top'].every((side) => inner[side] > outer[side]) &&
        ['right', 'bottom'].every((side) => inner[side] <= outer[side] + 1)
      );
    });
  expect((await target.cell(1, 1).boundingBox()).width).toBeGreaterThan(30);

  const map = page.locator('.sea-map').first();
  const { width } = await map.boundingBox();
  await map.tap({ position: { x: 0.9 * width, y: 0.03 * width } });
  await expect.poll(() => inSight(target.cell(2, 91))).toBe(true);
  await target.cell(2, 91).tap();
  await target.expectCell(2, 91, 'hit, battleship, last shot');

  await bob.act(id, fire(100, 100));
  await own.expectCell(100, 100, 'miss, last shot');
  await expect.poll(() => inSight(own.cell(100, 100))).toBe(true);

  const form = page.getByRole('form', { name: "Go to a cell: bob's fleet" });
  await form.getByLabel('Row').fill('60');
  await form.getByLabel('Column').fill('40');
  await press(page, 'Enter Shift+ArrowRight PageDown ArrowUp Enter');
  await target.expectCell(69, 50, 'miss, last shot');
  expect(await inSight(target.cell(69, 50))).toBe(true);

  for (const column of range(1, 25)) {
    await bob.act(id, fire(100, column));
    await alice.act(id, fire(70, column));
  }
  await own.expectCell(100, 25, 'miss, last shot');
  expect(await page.getByRole('gridcell').count()).toBeLessThan(500);
  await expectAccessible(page);
});

test('a replay shows both fleets, and a review the heat map before each shot', async () => {
  const { alice, bob, id } = await startedGame({ firstShot: 'either' }, 3);
  await bob.act(id, fire(10, 10));
  await alice.act(id, fire(3, 4));
  await bob.act(id, fire(10, 9));
  await alice.act(id, fire(10, 1));
  await bob.act(id, { type: 'resign' });
  const page = await openBoard(alice, id);
  const [target, own] = [chart(page, 'bob'), chart(page, 'Your')];
  await button(page, 'To the start').click();
  await target.expectCell(3, 4, 'submarine');
  expect([await own.fleet(), await target.fleet()]).toEqual([placements(1), placements(3)]);

  await button(page, 'Review the game').click();
  await page.getByText(/^Shot 1, by \w+ at row 10, column 10, had a chance of/).waitFor();
  expect(await own.cell(10, 10).getAttribute('aria-label')).toMatch(/% to hit, next shot$/);
  expect(await target.grid.locator('.sea-heat').count()).toBe(0);

  await page.getByRole('button', { name: /^Shot 4:/ }).click();
  await target.expectCell(3, 4, 'hit, submarine, last shot');
  const best = await target.grid.locator('.sea-best').getAttribute('aria-label');
  expect(best).toMatch(/^Row (3, column [35]|[24], column 4): .*likeliest cell$/);
  await expectAccessible(page);
});

test('on a phone, a replay is stepped with either chart in sight', async () => {
  const { alice, bob, id } = await startedGame();
  await alice.act(id, fire(9, 9));
  await bob.act(id, fire(8, 8));
  await bob.act(id, { type: 'resign' });
  const page = await openBoard(alice, id, PHONE);
  const controls = page.getByRole('form', { name: 'Replay' });

  for (const [owner, line] of [
    ['Your', 8],
    ['bob', 9],
  ]) {
    const { grid, expectCell } = chart(page, owner);
    await grid.evaluate((element) => element.closest('.sea-chart').scrollIntoView());
    const [water, bar] = [await grid.locator('..').boundingBox(), await controls.boundingBox()];
    expect(water.y + water.height).toBeLessThanOrEqual(bar.y);
    expect(bar.y + bar.height).toBeLessThanOrEqual(PHONE.viewport.height);
    await button(page, 'Previous turn').tap();
    await expectCell(line, line, 'water');
    expect(await grid.locator('..').boundingBox()).toEqual(water);
  }

  await chart(page, 'Your').cell(1, 1).focus();
  await page.evaluate('scrollTo(0, 0)');
  for (const row of range(2, 10)) {
    await press(page, 'ArrowDown');
    const { y, height } = await chart(page, 'Your').cell(row, 1).boundingBox();
    expect(y + height).toBeLessThanOrEqual((await controls.boundingBox()).y);
  }
  await expectAccessible(page);
});
