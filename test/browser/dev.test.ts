import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectAccessible, openPage } from '../support/browser.ts';
import { folderOf } from '../support/folders.ts';
import { runParlour, startParlour } from '../support/process.ts';

const edit = (file, from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));

async function develop(folder) {
  const [, url] = await startParlour(['dev', folder, '--port', '0']).printed(/running at (\S+)\n/);
  const page = await openPage(url);
  await page.goto('/');
  const pane = (name) => page.getByRole('region', { name });
  return { url, page, pane };
}

test('every seat is shown with its own events, for the seats and options that are picked', async () => {
  const folder = folderOf({
    'index.ts': readFileSync('test/kinds/fixtures/sealed-cards.ts', 'utf8'),
  });
  const { url, page, pane } = await develop(folder);
  await page.getByLabel('Seats').selectOption('3');
  await page.getByLabel('Top', { exact: true }).fill('99');
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByRole('alert').getByText('do not fit').waitFor();
  await page.getByLabel('Top', { exact: true }).fill('2');
  await page.getByRole('button', { name: 'New game' }).click();

  const bids = pane('Seat 2').locator('.game-board').getByRole('button');
  await expect.poll(() => bids.count()).toBe(2);
  await bids.last().click();
  const types = (name) => pane(name).locator('.dev-data b').allTextContents();
  await expect.poll(() => types('Seat 2')).toEqual(['bid', 'sealed', 'dealt']);
  expect([await types('Seat 0'), await types('Watcher')]).toEqual([['bid', 'dealt'], ['bid']]);
  await pane('Seat 0').getByRole('button', { name: 'Resign' }).click();
  await pane('Seat 0').getByText('lost', { exact: true }).waitFor();

  expect(new URL(url).hostname).toBe('127.0.0.1');
  const foreign = await new Promise((done) => get(url, { headers: { host: 'games.test' } }, done));
  expect(foreign.resume().statusCode).toBe(403);
});

test('a save reloads the kind and keeps the game, and a broken one is shown', async () => {
  const folder = join(folderOf(), 'stones');
  await runParlour(['new-kind', folder]);
  const [rules, board] = ['rules.ts', 'board.tsx'].map((name) => join(folder, name));
  const { page, pane } = await develop(folder);
  await pane('Seat 0').getByRole('button', { name: 'Take 3' }).click();
  await pane('Watcher').getByText('Stones left: 12').waitFor();

  edit(board, 'Stones left', 'Pebbles');
  await pane('Watcher').getByText('Pebbles: 12').waitFor();

  edit(rules, 'MOST_TAKEN = 3', 'MOST_TAKEN = = 3');
  await page.getByRole('alert').getByText('rules.ts:12').waitFor();
  await expectAccessible(page);
  await pane('Seat 1').getByRole('button', { name: 'Take 1' }).click();
  await pane('Watcher').getByText('Pebbles: 11').waitFor();

  edit(
    rules,
    /= = 3(.*)if \(count > stones\)/s,
    '= 4$1if (count === 4) null.oops; if (count > stones)',
  );
  await pane('Seat 0').getByRole('button', { name: 'Take 4' }).click();
  await pane('Seat 0')
    .getByRole('alert')
    .getByText(/oops.*rules\.ts:\d+/)
    .waitFor();
  expect(await page.getByRole('alert').count()).toBe(1);

  edit(rules, 'return {\n      stones', 'throw new Error("Changed"); return {\n      stones');
  await page.getByText(/with a new game.*Changed/).waitFor();
  await pane('Watcher').getByText('Pebbles: 15').waitFor();
});
