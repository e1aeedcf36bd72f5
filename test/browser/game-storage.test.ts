import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { openPageAs } from '../support/browser.ts';
import { cell, discs, drop, headline, startGame, visitGame } from '../support/game-page.ts';
import { playDrops } from '../support/games.ts';

/** bob's page on a game of three drops, with the cursor of every request for events. */
async function openStoredGame() {
  const game = await startGame();
  await playDrops(game.id, [game.ada, game.bob], '445');
  const page = await openPageAs(game.bob);
  const asked: number[] = [];
  page.on('request', (request) => {
    const after = new URL(request.url()).searchParams.get('after');
    if (after) asked.push(Number(after));
  });
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      const { type, after } = JSON.parse(String(payload));
      if (type === 'follow') asked.push(after);
    }),
  );
  await visitGame(page, game.id);
  await expect.poll(() => asked).toEqual([0, 3]);
  asked.length = 0;
  return { ...game, page, asked, key: `parlour:game:bob:${game.id}:events:0` };
}

function stored(page: Page) {
  return page.evaluate(() => ({ ...localStorage }));
}

async function storedColumns(page: Page, key: string) {
  return JSON.parse((await stored(page))[key]).map(({ column }: { column: number }) => column);
}

test('every turn is stored, and a reload asks only for newer events', async () => {
  const { ada, id, page, asked, key } = await openStoredGame();
  await drop(page, 1);
  await headline(page, "ada's turn");
  expect(await storedColumns(page, key)).toEqual([4, 4, 5, 1]);

  await page.goto('about:blank');
  await ada.act(id, { type: 'drop', column: 7 });
  await visitGame(page, id);
  await expect.poll(() => asked).toEqual([4, 5]);
  expect(await discs(page)).toBe(5);
});

test('a stale or damaged copy is dropped and fetched again', async () => {
  const { id, page, key } = await openStoredGame();
  const sound: string = (await stored(page))[key];
  const events = JSON.parse(sound);
  const copies = [
    sound.slice(0, -9),
    '{"not":"a list"}',
    '[null,7]',
    sound.replace('"column":5', '"column":2'),
    JSON.stringify([events[0], events[2]]),
    JSON.stringify([...events, { ...events[2], seq: 4, column: 2 }]),
  ];
  for (const copy of copies) {
    await page.evaluate(([name, text]) => localStorage.setItem(name, text), [key, copy]);
    await visitGame(page, id);
    expect(await page.locator('.game-moves li').allTextContents()).toEqual([
      '1. Column 4',
      '2. Column 4',
      '3. Column 5',
    ]);
    expect((await stored(page))[key]).toBe(sound);
  }
});

test("full storage gives up other games' events, and play goes on even with none to give", async () => {
  const { ada, id, page, key } = await openStoredGame();
  const fill = (name: string) =>
    page.evaluate((filler) => {
      let text = '';
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.setItem(filler, text + 'x'.repeat(size));
          text += 'x'.repeat(size);
        } catch {
          // That much does not fit.
        }
      }
    }, name);

  await fill('parlour:game:bob:older:events:0');
  await drop(page, 1);
  await headline(page, "ada's turn");
  expect(await storedColumns(page, key)).toEqual([4, 4, 5, 1]);

  await fill('another-site');
  await ada.act(id, { type: 'drop', column: 7 });
  await cell(page, 7, 6, 'red').waitFor();
  expect(await storedColumns(page, key)).toEqual([4, 4, 5, 1]);
});

test('logging out clears the copies, and a board in another tab says so', async () => {
  const { id, page } = await openStoredGame();
  const other = await visitGame(await page.context().newPage(), id);
  await other.getByRole('button', { name: 'Log out' }).click();
  await headline(page, 'You have been logged out');
  expect(await stored(page)).toEqual({});
});

test("a deleted game's open board says so, and its copy goes", async () => {
  const { ada, id, page } = await openStoredGame();
  await ada.deleteGame(id);
  await headline(page, 'This game has been deleted');
  expect(await stored(page)).toEqual({});
  expect((await page.reload())?.status()).toBe(404);
});
