import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { namePlay } from '../../src/kinds/treasure-hunt/board/words.ts';
import type { Play } from '../../src/kinds/treasure-hunt/schemas.ts';
import { expectAccessible, LAN_HOST, openPage, openPageAs } from '../support/browser.ts';
import { entryOf, missed, serveHunt, won } from '../support/hunts.ts';
import { SMALL_PHONE, textInSight } from '../support/phone.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const shown = (page: Page, text: string) => page.getByText(text, { exact: true }).waitFor();
const roomsOn = (page: Page) => page.locator('.cave-number').allTextContents();

async function start(url: string, options = {}) {
  const page = await openPage(url, options);
  await page.goto('/');
  await loading(page, () => button(page, 'Start Game').click());
  return page;
}

async function loading(page: Page, cause: () => Promise<unknown>) {
  await Promise.all([page.waitForEvent('load'), cause()]);
}

async function fill(page: Page, play: Play) {
  const { action, destination } = entryOf(play);
  await page.getByLabel('Action').fill(action);
  await page.getByLabel('Destination').fill(destination);
}

async function submit(page: Page, play: Play) {
  await fill(page, play);
  await loading(page, () => button(page, 'Submit').click());
}

async function tabTo(page: Page, name: string) {
  const target = button(page, name);
  await target.waitFor();
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${name}`);
}

test('a whole hunt is played with no JavaScript, at a LAN address', async () => {
  const { url, plays, view } = await serveHunt((step, v) => won(step, v) && v.trail.length > 5);
  const page = await start(url.replace('127.0.0.1', LAN_HOST), { javaScriptEnabled: false });
  expect(new URL(page.url()).pathname).toBe('/play_game');
  expect(await roomsOn(page)).toHaveLength(4);
  expect(await page.getByRole('button').allTextContents()).toEqual(['Submit', 'Hint']);

  await loading(page, () => button(page, 'Submit').click());
  await shown(page, 'Invalid action! Try Again.');
  await shown(page, 'Invalid destination! Try Again.');
  await loading(page, () => button(page, 'Hint').click());
  await shown(page, 'Best:');
  expect(await page.locator('.cave-shade').count()).toBe(19);

  for (const [turn, play] of plays.entries()) {
    await shown(page, `You are in room : ${view.trail[turn].room}`);
    expect(await roomsOn(page)).toContain(String(play.room));
    await submit(page, play);
  }
  await shown(page, 'Congratulations! You won');
  expect(await page.locator('.cave-token').count()).toBe(7);
  await loading(page, () => button(page, 'Restart Game').click());
  expect(page.url()).toBe(new URL('/', page.url()).href);
});

test('with no JavaScript, a hunt in My games is played by the form, beside the latest', async () => {
  const { user, plays } = await serveHunt((step, v) => won(step, v) && v.trail.length > 2);
  const alice = await user('alice');
  const { id } = await alice.createGame({ kind: 'treasure-hunt' });
  const page = await openPageAs(alice, { javaScriptEnabled: false });
  await page.goto('/');
  await loading(page, () => button(page, 'Start Game').click());

  await page.goto('/');
  await page.locator(`li a[href="/games/${id}"]`).first().click();
  await page.getByRole('link', { name: 'Play this hunt with a form' }).click();
  await button(page, 'Hint').click();
  await shown(page, 'Best:');
  await submit(page, plays[0]);
  await shown(page, 'Turn 2');
  await alice.act(id, { type: 'resign' });
  await page.reload();
  await shown(page, 'Game over! You lost.');
  await page.goto('/play_game');
  expect(await page.locator('.badge').textContent()).toBe('Turn 1');
});

test('reload, Back, a second tab and a double click repeat nothing', async () => {
  const { url, plays } = await serveHunt(
    (_, view) => view.trail.length === 3 && view.trail.slice(1).every((step) => missed(step, view)),
  );
  const page = await start(url, { javaScriptEnabled: false });
  const oldTab = await page.context().newPage();
  await oldTab.goto('/play_game');

  await submit(page, plays[0]);
  for (const revisit of [() => page.reload(), () => page.goBack(), () => page.goForward()]) {
    await revisit();
    await shown(page, 'Turn 2');
    expect(await page.getByLabel('Action').inputValue()).toBe('');
  }
  await submit(oldTab, plays[0]);
  await shown(oldTab, 'Turn 2');

  // The first post reaches the server, and its answer is lost to the second click.
  await fill(page, plays[1]);
  await button(page, 'Submit').click({ trial: true });
  const box = await button(page, 'Submit').boundingBox();
  const firstTaken = new Promise((resolve) => {
    const take = async (route) => resolve(await route.fetch({ maxRedirects: 0 }));
    void page.route('/play_game', take, { times: 1 });
  });
  await page.mouse.click(box.x + 9, box.y + 9);
  await firstTaken;
  await loading(page, () => page.mouse.click(box.x + 9, box.y + 9));
  await shown(page, 'Turn 3');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('exits are clicked to move and shoot, and every page is accessible', async () => {
  const { url, plays } = await serveHunt(
    (step, { trail }) =>
      step.outcome === 'pit' &&
      trail.some(({ carried }) => carried) &&
      trail.some(({ rumbled }) => rumbled),
  );
  const page = await start(url);
  await loading(page, () => button(page, 'Submit').click());
  await button(page, 'Shoot').click();
  await expectAccessible(page);

  for (const [turn, play] of plays.entries()) {
    await shown(page, `Turn ${turn + 1}`);
    if (play === plays.at(-1)) {
      await button(page, 'Hint').click();
      await shown(page, 'Best:');
      await page.getByText('The map in words').click();
      await expectAccessible(page);
    }
    await button(page, play.type === 'move' ? 'Move' : 'Shoot').click();
    // Aimed at the drawing, to show that the button lies over the right room.
    const number = page.locator('.cave-number').getByText(String(play.room), { exact: true });
    await expect.poll(() => page.locator('.double-press-shield').count()).toBe(0);
    await number.click({ force: true });
  }
  await shown(page, 'Game over! You lost.');
  await shown(page, `The hunt took ${plays.length} turns.`);
  await expectAccessible(page);
});

test('on a phone a tap leaves the map where it is, with the news on it', async () => {
  const { url, plays } = await serveHunt(
    (step, { trail }) => step.rumbled && !step.outcome && trail.some(({ carried }) => carried),
  );
  const page = await start(url, SMALL_PHONE);
  const [stage, caption] = [page.locator('.cave-stage'), page.locator('.cave-caption')];
  await button(page, 'Move').waitFor();
  // As in Safari, which does not hold the content still by itself.
  await page.evaluate(`document.documentElement.style.overflowAnchor = 'none'`);
  await page.locator('.cave').evaluate((map) => map.scrollIntoView());
  const { y } = await stage.boundingBox();

  const told = [];
  for (const [turn, play] of plays.entries()) {
    await button(page, play.type === 'move' ? 'Move' : 'Shoot').tap();
    await button(page, namePlay(play)).tap();
    await shown(page, `Turn ${turn + 2}`);
    expect(Math.abs((await stage.boundingBox()).y - y)).toBeLessThan(2);
    told.push(await textInSight(caption));
  }
  expect(told.join()).toContain('Giant bats whisked you away to a new cavern. Room');
  expect(told.at(-1)).toContain('Your arrow missed. You heard a rumbling in a nearby cavern.');

  await button(page, 'Hint').tap();
  await shown(page, 'Best:');
  expect(await textInSight(caption)).toMatch(/^(Move to|Shoot into) room \d+\. /);
});

test('a tap whose answer is lost says so, and takes one turn when it is tried again', async () => {
  const { url, plays } = await serveHunt((step, v) => missed(step, v) && v.trail.length === 2);
  const page = await start(url, SMALL_PHONE);
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await page.route('/play_game', loseAnswer, { times: 1 });
  await button(page, 'Shoot').tap();
  await button(page, namePlay(plays[0])).tap();
  await page.locator('.cave-caption').getByText('The server did not answer.').waitFor();
  await button(page, namePlay(plays[0])).tap();
  await shown(page, 'Turn 2');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('the keyboard alone plays by the form and by the map', async () => {
  const { url, plays } = await serveHunt((step, v) => won(step, v) && v.trail.length > 3);
  const page = await start(url);
  const { action, destination } = entryOf(plays[0]);
  await page.locator('[name=action]:focus').waitFor();
  await page.keyboard.type(action);
  await page.keyboard.press('Tab');
  await loading(page, () => page.keyboard.type(`${destination}\n`));

  for (const [turn, play] of plays.slice(1).entries()) {
    await shown(page, `Turn ${turn + 2}`);
    if (play.type === 'shoot') {
      await tabTo(page, 'Shoot');
      await page.keyboard.press('Space');
    }
    await tabTo(page, namePlay(play));
    // Any sooner, it would be the second half of a double press.
    await page.evaluate('document.body.animate(null, 500).finished.then(() => null)');
    await page.keyboard.press('Enter');
  }
  await tabTo(page, 'Restart Game');
  expect(await page.getByRole('heading').textContent()).toBe('Congratulations! You won');
});

test('on the game page a hunt is played, watched, replayed and reviewed', async () => {
  const { user, plays, view } = await serveHunt(
    (step, { trail }) => step.outcome === 'pit' && trail.length > 4 && trail[1].type === 'shot',
  );
  const [alice, bob] = [await user('alice'), await user('bob')];
  const { id } = await alice.createGame({ kind: 'treasure-hunt' });
  const [player, watcher] = [await openPageAs(alice), await openPageAs(bob)];
  for (const page of [player, watcher]) await page.goto(`/games/${id}`);

  await button(player, 'Hint').click();
  await shown(watcher, 'Best:');
  expect(await watcher.locator('.game-board button').count()).toBe(0);
  await expectAccessible(player);
  for (const [turn, play] of plays.entries()) {
    await shown(watcher, `You are in room : ${view.trail[turn].room}`);
    await expect.poll(() => player.locator('.game-moves li').count()).toBe(turn);
    await button(player, play.type === 'move' ? 'Move' : 'Shoot').click();
    await button(player, namePlay(play)).dblclick();
  }
  await shown(watcher, `You fell into a pit in room ${view.room}.`);
  expect((await alice.game(id)).turns).toBe(plays.length);
  expect(await watcher.locator('.cave-token').count()).toBe(7);

  await button(player, 'To the start').click();
  await shown(player, 'Best:');
  await button(player, 'Next turn').click();
  await shown(player, 'Your arrow missed');
  expect(await roomsOn(player)).toHaveLength(4);

  await button(player, 'Review the game').click();
  const fatal = `Turn ${plays.length}: ${namePlay(plays.at(-1))}`;
  await player.getByRole('button', { name: fatal }).click();
  const played = player.getByRole('row', { name: `${namePlay(plays.at(-1))} played` });
  expect(await played.getByRole('cell').textContent()).toMatch(/^[1-9]\d*%$/);
  expect(await player.locator('.cave-shade').count()).toBe(19);
  await expectAccessible(player);
});
