import { expect, test } from 'vitest';
import {
  battleshipGame,
  chart,
  draftInRows,
  focused,
  heading,
  openBoard,
  PHONE,
  press,
} from '../support/battleship.ts';
import { expectAccessible } from '../support/browser.ts';
import { placeFleet } from '../support/games.ts';
import { alive } from '../support/game-page.ts';
import { nextFrame } from './site.ts';
import { button } from './site.ts';

async function arranging(options = {}) {
  const game = await battleshipGame();
  const page = await openBoard(game.alice, game.id, options);
  const own = await draftInRows(page);
  const expectShip = (ship, row, column, facing) =>
    expect.poll(own.fleet).toContainEqual({ ship, row, column, facing });
  return { ...game, page, own, expectShip };
}

async function middleOf(cell) {
  const { x, y, width, height } = await cell.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a mouse drags a ship by the cell it holds, and never onto another', async () => {
  const { page, own, expectShip } = await arranging({ viewport: { width: 1280, height: 900 } });
  await own.cell(4, 2).dragTo(own.cell(8, 6));
  await expectShip('destroyer', 8, 5, 'west');
  await own.cell(8, 5).dragTo(own.cell(1, 5));
  await expectShip('destroyer', 1, 6, 'west');

  const { x, y } = await middleOf(own.cell(5, 1));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 100);
  await expectShip('patrol boat', 7, 1, 'west');
  await page.mouse.move(x, y);
  await page.mouse.up();
  await expectShip('patrol boat', 5, 1, 'west');
  await expectAccessible(page);
});

test('on a phone a ship is dragged, or tapped into place and tapped round', async () => {
  const { page, own, expectShip } = await arranging(PHONE);
  expect((await own.cell(1, 1).boundingBox()).width).toBeGreaterThan(30);
  await own.cell(8, 8).scrollIntoViewIfNeeded();
  const finger = await page.context().newCDPSession(page);
  const touch = async (type, ...cells) =>
    finger.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: await Promise.all(cells.map(middleOf)),
    });
  await touch('touchStart', own.cell(4, 1));
  await touch('touchMove', own.cell(6, 3));
  await touch('touchMove', own.cell(8, 2));
  await touch('touchEnd');
  await expectShip('destroyer', 8, 2, 'west');

  await own.cell(3, 2).tap();
  await own.expectCell(3, 1, 'submarine, selected');
  await own.cell(6, 7).tap();
  await expectShip('submarine', 6, 7, 'west');
  await own.cell(6, 7).tap();
  await expectShip('submarine', 6, 7, 'north');
  await button(page, 'Rotate').tap();
  await expectShip('submarine', 7, 8, 'east');
});

test('keys pick a ship up, carry it, rotate it, and put it down or back', async () => {
  const { page, own, expectShip } = await arranging();
  await own.cell(5, 1).focus();
  await press(page, 'Enter ArrowDown ArrowDown ArrowRight r Enter ArrowRight');
  await expectShip('patrol boat', 7, 2, 'north');
  expect(await page.getByRole('log').innerText()).toContain(
    'Patrol boat: rows 7 to 8, column 2. Put down.',
  );
  expect(await focused(page)).toBe('Row 7, column 3: water');

  await press(page, 'ArrowLeft Space End');
  await expectShip('patrol boat', 7, 10, 'north');
  await press(page, 'Escape');
  await expectShip('patrol boat', 7, 2, 'north');
});

test('a shuffled draft outlives a reload, and is what Ready places', async () => {
  const { page, own, alice, id } = await arranging();
  const before = await own.fleet();
  await button(page, 'Shuffle').click();
  await expect.poll(own.fleet).not.toEqual(before);
  const shuffled = await own.fleet();
  await page.reload();
  await expect.poll(own.fleet).toEqual(shuffled);

  await button(page, 'Ready').click();
  await page.getByText('You are ready. bob is not ready yet.').waitFor();
  expect((await alice.game(id)).view.fleets[0]).toEqual(shuffled);
  expect(await page.getByRole('alert').innerText()).toBe('');
  await expectAccessible(page);
});

test.each(['first', 'last', 'while the page is away'])(
  'the game starts against a program that never asks to, and is ready %s',
  async (when) => {
    const { page, bob, id } = await arranging();
    if (when === 'first') await placeFleet(id, bob);
    await button(page, 'Ready').click();
    if (when !== 'first') await page.getByText('You are ready.').waitFor();
    if (when === 'last') await placeFleet(id, bob);
    if (when === 'while the page is away') {
      await page.goto('about:blank');
      await placeFleet(id, bob);
      await page.goto(`/games/${id}`);
    }
    await heading(page, 'Your turn');
    expect((await bob.game(id)).view.phase).toBe('shooting');
    expect(await page.getByRole('alert').innerText()).toBe('');
  },
);

test('a fleet cut off half sent can be rearranged over its old places, and finished', async () => {
  const { page, own, alice, id } = await arranging({ viewport: { width: 1280, height: 900 } });
  await page.route('**/actions?*', (route) =>
    route.request().postData().includes('destroyer') ? route.abort() : route.continue(),
  );
  await button(page, 'Ready').click();
  await page.getByText('Connection lost').waitFor();
  await page.reload();
  await page.unroute('**/actions?*');
  await alive(page);
  await page.getByText('Your move was played').waitFor();
  await own.expectCell(4, 1, 'destroyer');

  // The submarine and the destroyer change places.
  await own.cell(3, 1).dragTo(own.cell(8, 1));
  await own.cell(4, 1).dragTo(own.cell(3, 1));
  await own.cell(8, 1).dragTo(own.cell(4, 1));
  await own.expectCell(3, 1, 'destroyer');
  const draft = await own.fleet();
  await button(page, 'Ready').click();
  await page.getByText('You are ready.').waitFor();
  expect((await alice.game(id)).view.fleets[0]).toEqual(draft);
});

test('with no stored draft, the ships already sent keep their places', async () => {
  const { alice, id } = await battleshipGame();
  const sent = { ship: 'submarine', row: 9, column: 9, facing: 'east' };
  await alice.act(id, { type: 'place', ...sent });
  const own = chart(await openBoard(alice, id), 'Your');
  await expect.poll(own.fleet).toHaveLength(5);
  expect(await own.fleet()).toContainEqual(sent);
});

test('on a 100 x 100 board a ship is found by its button, and tapped far away', async () => {
  const { alice, id } = await battleshipGame({ size: 100 });
  const page = await openBoard(alice, id, PHONE);
  const own = await draftInRows(page);
  // The chart scrolls to its first ship after the next frame.
  await nextFrame(page);
  const scrollAway = () => page.locator('.sea-frame').evaluate((frame) => frame.scrollTo(1e4, 1e4));
  await scrollAway();
  await own.cell(2, 3).waitFor({ state: 'detached' });
  await page.getByRole('button', { name: /^Aircraft carrier/ }).tap();
  await own.expectCell(1, 3, 'aircraft carrier, selected');
  await scrollAway();
  await own.cell(100, 100).tap();
  await expect
    .poll(own.fleet)
    .toContainEqual({ ship: 'aircraft carrier', row: 100, column: 96, facing: 'west' });
});
