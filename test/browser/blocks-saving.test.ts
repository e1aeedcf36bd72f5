import { readFileSync } from 'node:fs';
import type { Page, Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { say, when, workspace } from '../../src/adapters/blocks/lessons/write.ts';
import { MOST_DEPTH } from '../../src/protocol/project-limits.ts';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import { makeClass } from '../support/classes.ts';
import { startServer } from '../support/server.ts';
import { PASSWORD } from '../support/users.ts';
import { button, nextFrame } from './site.ts';

const text = (TEXT: string) => ({ type: 'text', x: 40, y: 40, fields: { TEXT } });
const onCanvas = (page: Page, words: string) =>
  page.locator('#canvas .blocklyText').getByText(words, { exact: true });
const says = (page: Page, words: string) => page.getByText(words).first().waitFor();
const list = async (user) => (await user.call('GET', ['projects'])).projects;
const drafts = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('parlour:draft')));

async function setUp(blocks: object[] = [text('one')]) {
  const server = await startServer();
  const { id: classId, teacher, students } = await makeClass(server, ['ada', 'bob']);
  const [ada, bob] = students;
  const body = { name: 'Bot', kind: 'battleship', workspace: { blocks: { blocks } } };
  const { id } = await ada.call('POST', ['projects'], { body });
  const path = `/blocks?kind=battleship&project=${id}`;
  const page = await openPageAs(ada);
  await page.goto(path);
  await says(page, '✓ Saved');
  return { classId, teacher, ada, bob, id, path, page };
}

async function retype(page: Page, from: string, to: string) {
  await onCanvas(page, from).click();
  await page.locator('.blocklyHtmlInput').fill(to);
  await page.keyboard.press('Enter');
  // Blockly tells its listeners in the next frame.
  await nextFrame(page);
}

/** Each of the user's projects by name, with the words in its text block. */
async function expectStored(user, expected: Record<string, string>) {
  const look = async () => {
    const { projects } = await user.call('GET', ['account', 'projects']);
    const wordsIn = ({ blocks }) => blocks.blocks.find(({ type }) => type === 'text').fields.TEXT;
    return projects
      .map(({ name, workspace }) => [name, wordsIn(workspace)])
      .sort(([a], [b]) => a.localeCompare(b));
  };
  await expect.poll(look, { timeout: 20_000 }).toEqual(Object.entries(expected));
}

test('opening makes no project; the first edit does, and survives a reload at once', async () => {
  const ada = await (await startServer()).user('ada');
  const page = await openPageAs(ada);
  for (const kind of ['connect-four', 'treasure-hunt', 'battleship']) {
    await page.goto(`/blocks?kind=${kind}`);
    await button(page, 'Run').waitFor();
    await page.evaluate(() => new Promise((done) => requestIdleCallback(done)));
    expect(await page.locator('.project-status').innerText()).toBe('Saves as you build');
  }
  expect([await list(ada), await drafts(page)]).toEqual([[], []]);

  await page.getByLabel('Project name').fill('Admiral');
  await page.reload();
  await says(page, '✓ Saved');
  expect(await page.getByLabel('Project name').inputValue()).toBe('Admiral');
  await button(page, 'Make a copy').click();
  await expect.poll(() => list(ada)).toMatchObject([{ name: 'Admiral (copy)' }, { revision: 1 }]);

  await page.goto('/blocks?kind=battleship&project=nothingHere1');
  await says(page, 'You have no such project');
});

test('work survives lost answers, an offline spell, and a tab that is closed offline', async () => {
  const { ada, page } = await setUp();
  const context = page.context();
  await page.route('**/api/projects/*', async (route) => {
    if (route.request().method() === 'PUT') await route.fetch();
    await route.abort();
  });
  await retype(page, 'one', 'two');
  await expectStored(ada, { Bot: 'two' });
  await retype(page, 'two', 'three');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.reload();
  await onCanvas(page, 'three').waitFor();
  await expectStored(ada, { Bot: 'three' });

  await context.setOffline(true);
  await retype(page, 'three', 'four');
  await says(page, 'your work is kept on this computer');
  await context.setOffline(false);
  await says(page, '✓ Saved');
  await expectStored(ada, { Bot: 'four' });

  await context.setOffline(true);
  await retype(page, 'four', 'five');
  await says(page, 'your work is kept on this computer');
  await page.close();
  await context.setOffline(false);
  const later = await context.newPage();
  await later.goto('/blocks/projects');
  await says(later, 'has just been saved');
  await expectStored(ada, { Bot: 'five' });
  expect(await drafts(later)).toEqual([]);
});

test('a reload in mid-drag loses nothing, and a comment is saved as it is typed', async () => {
  const stack = workspace(when('when_run', say('one'), say('two'), say('three')));
  const { ada, page } = await setUp(stack.blocks.blocks);
  await page
    .locator('#canvas .say > .blocklyPath')
    .nth(1)
    .click({ position: { x: 8, y: 12 } });
  await page.keyboard.press('m');
  await page.locator('#canvas .blocklyInsertionMarker').waitFor();
  await nextFrame(page);
  await page.reload();
  for (const words of ['one', 'two', 'three']) await onCanvas(page, words).waitFor();

  await onCanvas(page, 'one').click({ button: 'right' });
  await page.getByText('Add Comment').click();
  await page.locator('#canvas .blocklyIconGroup').click();
  await page.locator('#canvas textarea').pressSequentially('Why');
  const stored = async () => JSON.stringify(await ada.call('GET', ['account', 'projects']));
  await expect.poll(stored).toMatch(/"Why"/);
});

test('nothing can be built until the project has come, which would replace it', async () => {
  const { page } = await setUp();
  const held = new Promise<Route>((resolve) =>
    page.route('**/api/projects/*', resolve, { times: 1 }),
  );
  await page.reload();
  const route = await held;
  expect(await page.locator('#canvas[inert]').count()).toBe(1);
  await route.continue();
  await page.locator('#canvas:not([inert])').waitFor();
});

test('an idle tab follows the other; when two have changed, or one deletes, all is kept', async () => {
  const { ada, id, path, page } = await setUp();
  const [tab, device] = [await page.context().newPage(), await openPageAs(ada)];
  for (const other of [tab, device]) await other.goto(path);
  await retype(page, 'one', 'two');
  await retype(tab, 'two', 'three');
  await onCanvas(device, 'three').waitFor();
  await tab.close();

  await device.context().setOffline(true);
  await retype(device, 'three', 'away');
  await retype(page, 'three', 'home');
  await expectStored(ada, { Bot: 'home' });
  await device.context().setOffline(false);
  await says(device, 'Both are kept');
  await expectStored(ada, { Bot: 'home', 'Bot (other version)': 'away' });
  await device.reload();
  await onCanvas(device, 'away').waitFor();

  await ada.call('DELETE', ['projects', id]);
  await says(page, 'This project has been deleted');
  await retype(page, 'home', 'back');
  await expectStored(ada, { Bot: 'back', 'Bot (other version)': 'away' });
});

test("on a shared computer, unsaved work waits for its owner's next login", async () => {
  const { ada, bob, path, page } = await setUp();
  const logIn = (username: string) =>
    page.request.post('/api/session', { data: { username, password: PASSWORD } });
  await page.request.delete('/api/session');
  await retype(page, 'one', 'secret');
  await says(page, 'You have been logged out');

  await logIn('bob');
  const refused = page.waitForResponse((answer) => answer.status() === 403);
  await retype(page, 'secret', 'mine');
  await refused;
  await page.goto(path);
  await says(page, 'You have no such project');
  expect(await list(bob)).toEqual([]);

  await logIn('ada');
  await page.goto(path);
  await onCanvas(page, 'mine').waitFor();
  await expectStored(ada, { Bot: 'mine' });
});

test('a program that grows past a limit is kept in the browser until it fits again', async () => {
  // The longest stack that the server takes must also open.
  let stack: object = { type: 'controls_if' };
  for (let depth = 1; depth < MOST_DEPTH; depth++) {
    stack = { type: 'controls_if', next: { block: stack } };
  }
  const { ada, page } = await setUp([text('one'), { ...stack, x: 40, y: 200 }]);
  await retype(page, 'one', 'x'.repeat(600_000));
  await says(page, 'This project is over 512 KiB');
  await page.reload();
  await says(page, 'This project is over 512 KiB');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('x'.repeat(600_000));
  await expectStored(ada, { Bot: 'one' });

  await retype(page, `${'x'.repeat(48)}…`, 'short');
  await says(page, '✓ Saved');
  await expectStored(ada, { Bot: 'short' });
  expect(await drafts(page)).toEqual([]);
});

test("a teacher goes from the roster to a pupil's project, follows it, and copies it", async () => {
  const { classId, teacher, ada, page: pupil } = await setUp();
  const page = await openPageAs(teacher);
  await page.goto(`/classes/${classId}`);
  await page.getByRole('link', { name: 'Projects' }).first().click();
  await page.getByRole('link', { name: 'Bot' }).click();
  await says(page, 'ada’s project: read only');
  await retype(pupil, 'one', 'two');
  await onCanvas(page, 'two').waitFor();

  await button(page, 'Make a copy').click();
  await says(page, '✓ Saved');
  await retype(page, 'two', 'marked');
  await expectStored(teacher, { 'Bot (from ada)': 'marked' });
  await expectStored(ada, { Bot: 'two' });

  await pupil.getByRole('link', { name: 'My projects' }).click();
  await pupil.getByText('More', { exact: true }).click();
  await expectAccessible(pupil);
});
