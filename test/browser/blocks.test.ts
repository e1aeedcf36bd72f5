import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { lessonFor } from '../../src/adapters/blocks/lessons/index.ts';
import {
  block,
  boolean,
  compare,
  get,
  random,
  randomItem,
  repeatUntil,
  say,
  when,
  workspace,
} from '../../src/adapters/blocks/lessons/write.ts';
import { makeId } from '../../src/store/ids.ts';
import { attemptOf, setAssignment, submit } from '../support/assignments.ts';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import { makeClass } from '../support/classes.ts';
import { kindsWith } from '../support/outside-kinds.ts';
import { startServer } from '../support/server.ts';
import type { TestUser } from '../support/users.ts';
import { button, nextFrame, region } from './site.ts';

const CHROMEBOOK = { viewport: { width: 1366, height: 650 } };
const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
const RESULT = /^(.* (won|lost)|Draw)$/;

async function openEditor(
  user: TestUser,
  query: string,
  options: BrowserContextOptions = CHROMEBOOK,
) {
  const page = await openPageAs(user, options);
  await page.goto(`/blocks?${query}`);
  await button(page, 'Run').waitFor();
  return page;
}

/** Saves a project, and gives the query that opens it. */
async function project(user: TestUser, kind: string, ...scripts) {
  const id = makeId();
  const body = { name: 'Mine', kind, workspace: workspace(...scripts), revision: 0 };
  await user.call('PUT', ['projects', id], { body });
  return `kind=${kind}&project=${id}`;
}

const headline = (page: Page, name: string | RegExp) =>
  region(page, 'Game').getByRole('heading', { name }).waitFor();
const gamesOf = async (user: TestUser) => (await user.games({ user: user.username })).games;
const placed = (page: Page, type: string) => page.locator(`.blocklySvg .${type}`);
const category = (page: Page, name: string) => page.getByRole('treeitem', { name });

/** From the flyout to just under a block, by mouse or by finger. */
async function drag(page: Page, type: string, under: Locator, by: 'mouse' | 'touch') {
  const from = await page.locator(`.blocklyToolboxFlyout .${type}`).first().boundingBox();
  const to = await under.locator('> .blocklyPath').first().boundingBox();
  const start = { x: from.x + 8, y: from.y + 12 };
  const end = { x: to.x + 8, y: to.y + to.height + 8 };
  const path = [{ x: start.x + 60, y: start.y }, { x: end.x + 5, y: end.y + 5 }, end];
  if (by === 'mouse') {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    for (const { x, y } of path) await page.mouse.move(x, y, { steps: 3 });
    return page.mouse.up();
  }
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', start);
  for (const point of path) await touch('touchMove', point);
  // A finger that is lifted while it moves is a fling, and Chromium spends the next tap on stopping it.
  await page.waitForTimeout(150);
  await touch('touchMove', { x: end.x + 1, y: end.y });
  await touch('touchEnd');
}

test('each starter plays the computer to the end, on the first press of Run', async () => {
  const server = await startServer({ kinds: await kindsWith('noughts') });
  const ada = await server.user('ada');
  const page = await openEditor(ada, '');
  for (const kind of ['battleship', 'connect-four', 'treasure-hunt', 'noughts']) {
    await page.goto(`/blocks?kind=${kind}`);
    await page.getByLabel('Speed').press(kind === 'battleship' ? 'End' : 'ArrowLeft');
    await button(page, 'Run').dblclick();
    await headline(page, RESULT);
    expect((await gamesOf(ada))[0]).toMatchObject({ kind, result: { reason: 'play' } });
    expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(650);
  }
  await page.context().setOffline(true);
  await button(page, 'Run').click();
  await page.getByRole('alert').getByText('The server cannot be reached').waitFor();
  expect(await gamesOf(ada)).toHaveLength(4);
});

test.each([
  ['mouse', CHROMEBOOK],
  ['touch', TABLET],
] as const)('blocks are dragged by %s, and a refusal shows on its block', async (by, device) => {
  const ada = await (await startServer()).user('ada');
  // The refused block is below the first screen.
  const mistaken = when('when_run', ...Array(12).fill(say('hi')), block('four_drop', 99));
  const query = await project(ada, 'connect-four', when('when_my_turn'), mistaken);
  const page = await openEditor(ada, query, device);
  const press = (control: Locator) => (by === 'touch' ? control.tap() : control.click());
  await press(category(page, 'Game'));
  await drag(page, 'four_drop', placed(page, 'when_my_turn'), by);
  await placed(page, 'when_my_turn').locator('.four_drop').waitFor();

  await page.getByLabel('Opponent').selectOption('Myself, by hand');
  await press(button(page, 'Run'));
  await page.getByRole('gridcell', { name: 'Column 4, row 6: red' }).waitFor();
  expect(
    await page
      .getByRole('alert')
      .filter({ hasText: /column/i })
      .count(),
  ).toBe(1);
  expect(await page.locator('.blocklyTextBubble').textContent()).toMatch(/column/i);
  const { y } = await placed(page, 'when_run').locator('.blocklyWarningIcon').boundingBox();
  expect(y).toBeLessThan(device.viewport.height - 40);

  await press(page.getByRole('gridcell', { name: 'Column 1, row 1' }));
  await page.getByRole('gridcell', { name: 'Column 4, row 5: red' }).waitFor();
  await ada.act((await gamesOf(ada))[0].id, { type: 'resign' });
  await press(button(page, 'Challenges'));
  await page.getByText('Take the middle ✓ Met').waitFor();
  await page.getByText('Beat Easy Not yet').waitFor();
});

test('a program is built, read and stepped through by keyboard', async () => {
  const ada = await (await startServer()).user('ada');
  const page = await openEditor(ada, await project(ada, 'connect-four', when('when_run')));
  const keys = async (...names: string[]) => {
    for (const name of names) {
      await page.keyboard.press(name);
      // Blockly draws, and tells its listeners, in the next frame.
      await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
    }
  };
  await button(page, 'Keys').press('Enter');
  expect(await page.getByRole('dialog').innerText()).toMatch(/Toolbox\s+T/);
  await keys('Escape', 'Tab', 'Tab', 'Tab');
  await keys('t', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter', 'Enter');
  await placed(page, 'when_run').locator('.say').waitFor();

  await category(page, 'Variables').click();
  await page.getByText('Create variable').click();
  await page.getByRole('dialog').getByLabel('New variable name').fill('score');
  await keys('Enter');
  await page.locator('.blocklyToolboxFlyout').getByText('score').first().waitFor();

  await button(page, 'Step').press('Enter');
  await page.locator('.blocklyHighlighted').waitFor();
  const said = page.getByRole('log', { name: 'What your program says' });
  expect(await said.innerText()).toContain('appears here');
  await button(page, 'Run').press('Enter');
  await expect.poll(() => said.innerText()).not.toContain('appears here');
  await expectAccessible(page);
  await button(page, 'Python').press('Enter');
  expect(await page.getByLabel('Your program in Python').innerText()).toMatch(/(say|print)\(/);
});

test('two pupils’ Battleship programs play to the end, through a reload and a lost line', async () => {
  const server = await startServer();
  const [ada, bob] = [await server.user('ada'), await server.user('bob')];
  // Ada runs the starter. Bob knows in which thirty cells it keeps its ships, so the game is short.
  const [placing] = lessonFor('battleship').starter.blocks.blocks;
  const row = randomItem({
    type: 'lists_create_with',
    extraState: { itemCount: 5 },
    inputs: Object.fromEntries(
      [1, 3, 5, 7, 9].map((NUM, n) => [
        `ADD${n}`,
        { block: { type: 'math_number', fields: { NUM } } },
      ]),
    ),
  });
  const shot = block('battleship_fire_answer', row, random(1, 6));
  const firing = when('when_your_turn', repeatUntil(compare(shot, 'EQ', boolean(true))));
  const query = await project(bob, 'battleship', placing, firing);
  const pages = [await openEditor(ada, ''), await openEditor(bob, query)];
  const [host, guest] = pages;
  await host.getByLabel('Opponent').selectOption('A classmate');
  for (const name of ['nobody', 'bob']) {
    await host.getByLabel('Their username').fill(name);
    await button(host, 'Invite').click();
    if (name === 'nobody') await host.getByRole('alert').getByText('nobody').waitFor();
  }
  await guest.getByText('ada invites you to Battleship.').waitFor();
  await button(guest, 'Accept').click();
  await guest.getByText('Press Run to play against ada.').waitFor();
  await button(host, 'Run').click();
  await guest.getByText('5 of 5 ships placed').waitFor();
  const theirs = guest.getByRole('grid', { name: /ada.s fleet/ });
  expect(await theirs.getByRole('gridcell', { name: 'not fired at' }).count()).toBe(100);

  await button(guest, 'Run').click();
  await expect
    .poll(async () => (await gamesOf(ada))[0].turns, { timeout: 20_000 })
    .toBeGreaterThan(4);
  await host.reload();
  await host.getByText('Press Run to play against bob.').waitFor();
  await guest.context().setOffline(true);
  await button(host, 'Run').click();
  await guest.getByText('Connection lost').waitFor();
  await guest.context().setOffline(false);
  for (const page of pages) await page.getByLabel('Speed').press('End');
  for (const page of pages) await headline(page, RESULT);
  expect(await gamesOf(ada)).toMatchObject([{ result: { reason: 'play' } }]);

  await button(host, 'Run').click();
  await guest.getByText('ada wants to play again').waitFor();
  await button(guest, 'Run').click();
  await expect.poll(() => gamesOf(ada)).toHaveLength(2);
  await host.getByText('Running against bob.').waitFor();
});

test('clicks go to the program, against a classmate by code and against oneself', async () => {
  const server = await startServer();
  const [ada, bob] = [await server.user('ada'), await server.user('bob')];
  const clicker = when(
    'when_column_clicked',
    say(get('column')),
    block('four_drop', get('column')),
  );
  const page = await openEditor(ada, await project(ada, 'connect-four', clicker));
  const cell = (name: string) => page.getByRole('gridcell', { name });

  await page.getByLabel('Opponent').selectOption('Myself, by hand');
  await button(page, 'Run').click();
  await button(page, 'Program’s side').click();
  await cell('Column 2, row 1').click();
  await cell('Column 2, row 6: red').waitFor();
  await page.getByRole('group', { name: 'Variables' }).getByText('column 2').waitFor();
  await button(page, 'My side').click();
  await cell('Column 5, row 1').click();
  await headline(page, /Your program.s turn/);
  await page.reload();
  await cell('Column 5, row 6: yellow').waitFor();
  await button(page, 'Carry on').click();
  await button(page, 'Stop').click();
  await button(page, 'Run').click();
  await cell('Column 5, row 6: empty').waitFor();

  await page.getByLabel('Opponent').selectOption('A classmate');
  await button(page, 'Get a code').click();
  const code = await page.locator('.blocks-code').filter({ hasNotText: '…' }).innerText();
  const other = await openEditor(bob, 'kind=connect-four');
  await other.getByLabel('Opponent').selectOption('A classmate');
  await other.getByLabel('Their code').fill(code);
  await button(other, 'Join').click();
  await page.getByText('Press Run to play against bob.').waitFor();
  // Neither game against herself is left behind.
  expect(await gamesOf(ada)).toMatchObject([{ seats: [{ username: 'ada' }, { username: 'bob' }] }]);

  const place = block('battleship_place', 'submarine', get('row'), get('column'), 'west');
  await page.goto(`/blocks?${await project(ada, 'battleship', when('when_cell_clicked', place))}`);
  await button(page, 'Run').click();
  const fleet = page.getByRole('grid', { name: 'Your fleet' });
  await page.getByText('Running against').waitFor();
  await fleet.getByRole('gridcell', { name: 'Row 3, column 4' }).click();
  await fleet.getByRole('gridcell', { name: 'Row 3, column 6: submarine' }).waitFor();
});

test('a hidden tab plays an assignment, and a teacher can only look', async () => {
  const server = await startServer();
  const { id: classId, teacher, students } = await makeClass(server, ['ada']);
  const [ada] = students;
  const assignment = await setAssignment(teacher, classId);
  const editor = await openEditor(ada, 'kind=connect-four');
  await editor.getByRole('switch').check();
  await editor.getByText('Waiting for a game. ').waitFor();
  // A headless browser hides no tab, so the page is told so, and given no timers or frames.
  await editor.evaluate(`
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    window.setTimeout = window.setInterval = window.requestAnimationFrame = () => 0;
  `);
  const page = await editor.context().newPage();
  await page.goto(`/assignments/${assignment.id}`);
  await page.getByText('Connected', { exact: true }).waitFor();
  await button(page, 'Submit').click();
  await page.getByText('Finished').waitFor();
  const { games } = await attemptOf(ada, page.url().split('/').at(-1));
  expect(games).toHaveLength(2);
  expect((await gamesOf(ada)).map(({ result }) => result.reason)).toEqual(['play', 'play']);
  await expect.poll(() => region(editor, 'Game').innerText()).toMatch(/won|Draw/);
  await expect.poll(() => editor.locator('.blocks-setup').innerText()).toMatch(/Won \d of 2 games/);

  const desk = await openEditor(
    teacher,
    await project(ada, 'connect-four', when('when_run', say('hi'))),
  );
  await placed(desk, 'say')
    .locator('> .blocklyPath')
    .click({ position: { x: 8, y: 12 } });
  await desk.keyboard.press('Delete');
  await desk.getByText('read only').waitFor();
  expect(await placed(desk, 'say').count()).toBe(1);
  expect(await desk.getByRole('switch').count()).toBe(0);
  expect(await gamesOf(teacher)).toEqual([]);
});

test('the switch stays on through a reload, but not for whoever comes next', async () => {
  const page = await openEditor(await (await startServer()).user('ada'), 'kind=connect-four');
  page.on('dialog', (dialog) => dialog.accept());
  const address = page.url();
  await page.getByRole('switch').check();
  await page.reload();
  await page.getByText('Waiting for a game. ').waitFor();

  await page.goto('/');
  await page.goto(address);
  await button(page, 'Run').waitFor();
  await expect.poll(() => page.evaluate("sessionStorage['parlour:blocks-duty']")).toBeUndefined();
  await nextFrame(page);
  expect(await page.getByRole('switch').isChecked()).toBe(false);
});

test('a workspace that cannot be loaded is refused, and only the editor loads Blockly', async () => {
  const server = await startServer();
  const ada = await server.user('ada');
  const query = await project(ada, 'connect-four', when('when_run', { type: 'four_rows' }));
  const page = await openEditor(ada, query);
  await page.getByText('is damaged, and cannot be opened').waitFor();
  expect(await placed(page, 'when_run').count()).toBe(0);
  expect((await ada.call('GET', ['projects'])).projects).toMatchObject([{ revision: 1 }]);

  const { id } = await ada.createGame({ kind: 'connect-four' });
  const mentionsBlockly = async (path: string) => {
    await page.goto(path);
    const files = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const texts = files
      .filter((name) => /\.(js|css)$/.test(name))
      .map(async (name) => (await fetch(name)).text());
    return (await Promise.all(texts)).some((text) => /blockly|blocks-stage/i.test(text));
  };
  for (const path of ['/blocks', '/', `/games/${id}`, '/tournaments', '/blocks/projects']) {
    expect([path, await mentionsBlockly(path)]).toEqual([path, path === '/blocks']);
  }

  const plain = await openPageAs(ada, { javaScriptEnabled: false });
  await plain.goto('/');
  await plain.getByRole('link', { name: 'Blocks', exact: true }).click();
  expect(await plain.locator('main').innerText()).toContain('The block editor needs JavaScript');
});

test('a second tab leaves the first its game, and Run takes up a game that counts after an error', async () => {
  const server = await startServer();
  const { id: classId, teacher, students } = await makeClass(server, ['ada']);
  const [ada] = students;
  const query = await project(ada, 'connect-four', when('when_my_turn', say(get('unset'))));
  const page = await openEditor(ada, query);
  const tab = await page.context().newPage();
  for (const each of [page, tab]) {
    await each.goto(`/blocks?${query}`);
    await button(each, 'Run').click();
    await each.getByRole('alert').getByText('has no value yet').waitFor();
  }
  expect(await gamesOf(ada)).toHaveLength(2);

  await tab.getByRole('switch').check();
  await submit(ada, (await setAssignment(teacher, classId)).id);
  await tab.getByRole('alert').getByText('Your clock is still running').waitFor();
  const { id } = (await gamesOf(ada))[0];
  const reports = async () => (await ada.call('GET', ['games', id, 'reports'])).reports;
  await expect.poll(reports).toHaveLength(1);
  const first = await reports();
  await button(tab, 'Run').click();
  await expect.poll(reports).not.toEqual(first);

  // Such a rule restyles every block whenever one is drawn, so a long program takes minutes to open.
  const selectors = await tab.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) =>
      [...sheet.cssRules].map((rule) => rule.selectorText),
    ),
  );
  expect(selectors.filter((each) => /(html|:root|body):has\(/.test(each))).toEqual([]);
});
