import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import {
  cell,
  discs,
  drop,
  headline,
  openGame,
  startGame,
  visitGame,
} from '../support/game-page.ts';
import { playDrops } from '../support/games.ts';

test('two browsers play a whole game, through a reload and an offline spell', async () => {
  const { ada, bob, id } = await startGame();
  const [red, yellow] = [await openGame(ada, id), await openGame(bob, id)];
  const redNodes = await red.evaluateHandle(() => [...document.querySelectorAll('.c4-grid *')]);

  await drop(red, 1);
  await drop(yellow, 1);
  await drop(red, 2);
  await headline(yellow, 'Your turn');
  await visitGame(yellow, id);
  await drop(yellow, 2);
  await drop(red, 4);
  await drop(yellow, 4);
  await headline(yellow, "ada's turn");

  await yellow.context().setOffline(true);
  await yellow.getByText('Connection lost').waitFor();
  await drop(red, 5);
  await headline(red, "bob's turn");
  expect(await discs(yellow)).toBe(6);
  await yellow.context().setOffline(false);
  await drop(yellow, 5);
  await drop(red, 3);

  await headline(red, 'You won');
  await headline(yellow, 'ada won');
  for (const page of [red, yellow]) {
    expect(await discs(page)).toBe(9);
    expect(await page.getByRole('gridcell', { name: 'row 6: red, winning line' }).count()).toBe(5);
    expect(await page.locator('.game-moves li').count()).toBe(9);
  }
  expect(await yellow.getByText('Connection lost').count()).toBe(0);
  expect(await redNodes.evaluate((nodes) => nodes.filter((n) => n.isConnected).length)).toBe(48);
});

test("the opponent's drop changes one cell of the grid and no other", async () => {
  const { ada, bob, id } = await startGame();
  await playDrops(id, [ada, bob], '443');
  const page = await openGame(ada, id);
  const touched = await page.getByRole('grid').evaluateHandle((grid) => {
    const nodes = new Set<Node>();
    const observer = new MutationObserver((all) => all.forEach(({ target }) => nodes.add(target)));
    observer.observe(grid, { subtree: true, childList: true, attributes: true });
    return nodes;
  });

  await bob.act(id, { type: 'drop', column: 5 });
  await headline(page, 'Your turn');
  const labels = await touched.evaluate((nodes) =>
    [...nodes].map((node) => node instanceof Element && node.ariaLabel),
  );
  expect(labels).toEqual(['Column 5, row 6: yellow']);
});

test('a game is played by keyboard alone, and each move, turn and result is announced', async () => {
  const { ada, bob, id } = await startGame();
  const page = await openGame(ada, id);
  const heard = () => page.getByRole('log').locator('p').last().textContent();
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const reply = async () => {
    await headline(page, "bob's turn");
    await bob.act(id, { type: 'drop', column: 1 });
    await headline(page, 'Your turn');
  };

  expect(await page.getByRole('grid').locator('[tabindex="0"]').count()).toBe(1);
  const focused = page.locator('[role=gridcell]:focus');
  for (let tabs = 0; tabs < 20 && !(await focused.count()); tabs++) await press('Tab');
  await press('ArrowRight', 'ArrowDown', 'Enter');
  await reply();
  expect(await heard()).toBe('bob dropped in column 1, row 6. Your turn.');
  await press('End', 'ArrowLeft', 'Space');
  await reply();
  await press('7');
  await reply();
  await press('4');
  await headline(page, 'You won');
  expect(await heard()).toBe('You dropped in column 4, row 6. You won.');
});

test('a drop shows before the server answers, and is taken back with the reason if refused', async () => {
  const { ada, id } = await startGame();
  const page = await openGame(ada, id);
  let refuse = () => {};
  const refused = new Promise<void>((resolve) => (refuse = resolve));
  await page.route('**/actions?*', async (route) => {
    await refused;
    const json = { code: 'not-your-turn', detail: "It's not your turn!" };
    await route.fulfill({ status: 409, contentType: 'application/problem+json', json });
  });

  await drop(page, 4);
  await cell(page, 4, 6, 'red').waitFor();
  refuse();
  await page.getByRole('alert').getByText("It's not your turn!").waitFor();
  expect(await discs(page)).toBe(0);
});

test('a drop in a full column is refused, and the turn is kept', async () => {
  const { ada, bob, id } = await startGame();
  await playDrops(id, [ada, bob], '111111');
  const page = await openGame(ada, id);
  await drop(page, 1);
  await page.getByRole('alert').getByText('Column 1 is full').waitFor();
  await expectAccessible(page);
  await drop(page, 2);
  await cell(page, 2, 6, 'red').waitFor();
});

test('the page loads at most 50 kB of gzipped JavaScript', async () => {
  const { ada, id } = await startGame();
  const page = await openPageAs(ada);
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.body());
  });
  await visitGame(page, id);
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(sizes.length).toBeGreaterThan(1);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(50_000);
});

test('the largest board is played by keyboard, and fits a phone', async () => {
  const { ada, bob, id } = await startGame({ options: { columns: 12, rows: 12, connect: 5 } });
  const page = await openGame(ada, id);
  await page.getByText('Line up 5 to win.').waitFor();
  await cell(page, 6, 1).focus();
  for (const key of ['End', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await headline(page, "bob's turn");
  await bob.act(id, { type: 'drop', column: 12 });
  await cell(page, 12, 11, 'yellow').waitFor();
  await page.keyboard.press('9');
  await expect.poll(async () => (await bob.game(id)).view.moves).toBe('cc9');
  await expectAccessible(page);
});
