import { describe, expect, test } from 'vitest';
import { openPageAs } from '../support/browser.ts';
import { alive, headline } from '../support/game-page.ts';
import { playDrops } from '../support/games.ts';
import { startServer } from '../support/server.ts';
import { button, region, scripting } from './site.ts';

describe.each(scripting)('with JavaScript: $javaScriptEnabled', (options) => {
  test('an option is shown, and checked, only for its own kind', async () => {
    const ada = await (await startServer()).user('ada');
    const page = await openPageAs(ada, options);
    await page.goto('/');
    const form = region(page, 'New game');
    const size = form.getByLabel('Size');
    await form.getByText('More options').click();
    expect(await size.isVisible()).toBe(false);

    await form.locator('[name=kind]').selectOption('Battleship');
    await size.fill('huge');
    await button(form, 'Create game').click();
    expect(await form.getByRole('alert').innerText()).toMatch(/^Size must be .* from 10 to 100/);

    await form.locator('[name=kind]').selectOption('Connect 4');
    await button(form, 'Create game').click();
    await region(page, 'My games').getByText('Your turn · no opponent yet').waitFor();
    expect((await ada.games()).games).toMatchObject([{ kind: 'connect-four', options: {} }]);
  });

  test('the computer is played on a big chart with a clock, with no username typed', async () => {
    const ada = await (await startServer()).user('ada');
    const page = await openPageAs(ada, options);
    await page.goto('/');
    const form = region(page, 'Battleship').getByRole('group', { name: 'Play the computer' });
    const size = form.getByLabel('Size');
    await form.getByText('Options').click();
    await form.locator('[name=clock]').selectOption('5 min + 3 s');
    await size.fill('101');
    await button(form, 'Hard').click();
    expect(await form.getByRole('alert').innerText()).toMatch(/^Size must be/);
    expect(await page.getByRole('alert').count()).toBe(1);

    await size.fill('30');
    await size.press('Enter');
    await button(form, 'Hard').click();
    await page.waitForURL('/games/*');
    expect((await ada.games()).games).toMatchObject([
      {
        seats: [{ username: 'ada' }, { username: 'computer-hard' }],
        options: { size: 30 },
        clock: { seconds: 300, increment: 3 },
      },
    ]);
  });
});

test('Connect 4 on another board says so, and has no review', async () => {
  const server = await startServer();
  const [ada, bob] = await Promise.all(['ada', 'bob'].map(server.user));
  const page = await openPageAs(ada);
  await page.goto('/');
  const form = region(page, 'New game');
  await form.getByRole('textbox', { name: 'Opponent' }).fill('bob');
  await form.getByText('More options').click();
  await form.getByLabel('Columns').fill('9');
  await form.getByLabel('Discs in a line').fill('3');
  await button(form, 'Create game').click();
  await form.getByRole('link', { name: 'Open the board' }).click();
  await alive(page);
  expect(await page.locator('.game-caption').innerText()).toBe(
    'Connect 4 · columns 9, discs in a line 3',
  );
  await playDrops((await ada.games()).games[0].id, [ada, bob], '91919');
  await headline(page, 'You won');
  expect(await button(page, 'Review the game').count()).toBe(0);
});
