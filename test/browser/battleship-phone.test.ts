import { expect, test } from 'vitest';
import { battleshipGame, chart, draftInRows, heading, openBoard } from '../support/battleship.ts';
import { placeFleet } from '../support/games.ts';
import { SMALL_PHONE, textInSight } from '../support/phone.ts';
import { button } from './site.ts';

const fire = (row, column) => ({ type: 'fire', row, column });

async function onPhone(options = {}) {
  const game = await battleshipGame(options);
  await placeFleet(game.id, game.bob);
  const page = await openBoard(game.alice, game.id, SMALL_PHONE);
  const caption = () => expect.poll(() => textInSight(page.locator('.sea-caption')));
  return { ...game, page, caption };
}

test('both shots and "Already fired" are shown above a chart that stays still', async () => {
  const { alice, bob, id, page, caption } = await onPhone();
  await placeFleet(id, alice);
  const target = chart(page, 'bob');
  await heading(page, 'Your turn');
  const place = await target.grid.boundingBox();
  const expectCaption = async (text) => {
    await caption().toBe(text);
    expect(await target.grid.boundingBox()).toEqual(place);
  };

  await target.cell(1, 10).tap();
  await expectCaption('You missed at 1,10');
  await bob.act(id, fire(1, 1));
  await expectCaption('You missed at 1,10 They hit your aircraft carrier at 1,1');
  await target.cell(2, 1).tap();
  await expectCaption('You hit the battleship at 2,1 They hit your aircraft carrier at 1,1');
  await target.cell(1, 10).tap();
  await expectCaption('Already fired at row 1, column 10.');

  for (const column of [2, 3, 4]) {
    await bob.act(id, fire(1, column));
    await alice.act(id, fire(2, column));
  }
  await bob.act(id, fire(1, 5));
  const sinkings = 'You sank the battleship at 2,4 They sank your aircraft carrier at 1,5';
  await expectCaption(sinkings);
  await chart(page, 'Your').cell(10, 10).scrollIntoViewIfNeeded();
  await caption().toBe(sinkings);
});

test('the first screen says how to arrange a fleet, and then whose turn it is', async () => {
  const { page, caption } = await onPhone();
  const own = await draftInRows(page);
  await caption().toContain('press Ready');
  await own.cell(1, 1).tap();
  await caption().toContain('tap it again to rotate it');
  await button(page, 'Ready').tap();
  await expect.poll(() => textInSight(page.getByRole('heading', { level: 1 }))).toBe('Your turn');
});

test('Go to cell marks the cell, until a cell is chosen', async () => {
  const { alice, id, page, caption } = await onPhone({ size: 100 });
  await placeFleet(id, alice);
  await heading(page, 'Your turn');
  const form = page.getByRole('form', { name: "Go to a cell: bob's fleet" });
  await form.getByLabel('Row').fill('60');
  await form.getByLabel('Column').fill('40');
  await button(form, 'Go to cell').tap();

  const cell = chart(page, 'bob').cell(60, 40);
  const tint = () => cell.evaluate((element) => getComputedStyle(element).backgroundColor);
  const none = 'rgba(0, 0, 0, 0)';
  await expect.poll(tint).not.toBe(none);
  expect(await textInSight(cell)).not.toBeNull();
  await cell.tap();
  await caption().toBe('You missed at 60,40');
  expect(await tint()).toBe(none);
});

test('Ready pressed twice places each ship once, and starts the battle', async () => {
  const { page, alice, id } = await onPhone();
  const own = await draftInRows(page);
  const draft = await own.fleet();
  const sent = [];
  page.on('request', (request) => sent.push(request.postData()));
  await button(page, 'Ready').evaluate((ready: HTMLElement) => [ready.click(), ready.click()]);
  await heading(page, 'Your turn');
  expect(sent.filter((body) => body?.includes('"place"'))).toHaveLength(5);
  expect((await alice.game(id)).view.fleets[0]).toEqual(draft);
  expect(await page.getByRole('alert').innerText()).toBe('');
});

test('Ready is no mistake when another device has begun the battle first', async () => {
  const { page, alice, id } = await onPhone();
  await draftInRows(page);
  const overtake = async (route) => {
    await placeFleet(id, alice);
    await alice.act(id, { type: 'start' });
    await route.continue();
  };
  await page.route(/\/actions/, overtake, { times: 1 });
  const answer = page.waitForResponse(/\/actions/);
  await button(page, 'Ready').tap();
  expect(await (await answer).json()).toMatchObject({ code: 'already-started' });
  await heading(page, 'Your turn');
  expect(await page.getByRole('alert').innerText()).toBe('');
});
