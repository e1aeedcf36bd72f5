import { describe, expect, test } from 'vitest';
import { openPageAs } from '../support/browser.ts';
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
