import type { Page } from 'puppeteer-core';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../src/kinds/battleship/fleet.ts';
import { namePlay } from '../../src/kinds/treasure-hunt/board/words.ts';
import { battleshipGame } from '../support/battleship.ts';
import { click, find, firefoxPath, openFirefox } from '../support/firefox.ts';
import { startGame } from '../support/game-page.ts';
import { serveHunt, won } from '../support/hunts.ts';
import { PASSWORD, type TestUser } from '../support/users.ts';

const count = (page: Page, selector: string) => page.$$eval(selector, (all) => all.length);

/** Follows a link to the game, and logs in on the way. */
async function sitDown({ server, username }: TestUser, id: string) {
  const page = await openFirefox(server, `/games/${id}`);
  await page.type('[name=username]', username);
  await page.type('[name=password]', PASSWORD);
  await page.keyboard.press('Enter');
  await find(page, '.game[aria-busy=false]');
  return page;
}

describe.skipIf(!firefoxPath)('in Firefox, over plain HTTP', () => {
  test('Connect 4 is played by mouse and by keyboard, then replayed', async () => {
    const { ada, bob, id } = await startGame({ rated: true, clock: { seconds: 600 } });
    const [red, yellow] = [await sitDown(ada, id), await sitDown(bob, id)];
    await yellow.focus('.c4-cell[tabindex="0"]');

    for (const column of ['1', '2', '4', '5', '3'] as const) {
      await find(red, '.c4[data-my-turn]');
      await click(red, '.c4-cell', `Column ${column}, row 1`);
      if (column === '3') break;
      await find(yellow, '.c4[data-my-turn]');
      await yellow.keyboard.press(column);
      await find(red, '.c4-cell', `Column ${column}, row 5: yellow`);
    }
    await find(red, 'h1', 'You won');
    await find(yellow, 'h1', 'ada won');
    expect(await count(yellow, '.c4-wins')).toBe(5);

    await red.keyboard.press('ArrowLeft');
    await find(red, '.game-replay span', 'Turn 8 of 9');
    expect(await count(red, '.c4-grid .c4-disc')).toBe(8);
  });

  test('Battleship is played from placing the fleets to the last shot', async () => {
    const { alice, bob, id } = await battleshipGame();
    const [one, other] = [await sitDown(alice, id), await sitDown(bob, id)];
    for (const page of [one, other]) {
      await find(page, '.ship-vessel');
      await click(page, 'button', 'Ready');
    }
    await find(one, 'h1', 'Your turn');
    const fleetOf = async (user: TestUser, seat: number) =>
      (await user.game(id)).view.fleets[seat].flatMap(cellsOf);
    const [alices, bobs] = [await fleetOf(alice, 0), await fleetOf(bob, 1)];
    const fire = async (page: Page, owner: number, { row, column }) => {
      const cells = `[aria-labelledby=sea-${owner}-title] [role=gridcell]`;
      await find(page, 'h1', 'Your turn');
      await click(page, cells, `Row ${row}, column ${column}:`);
    };

    for (const [shot, cell] of bobs.entries()) {
      await fire(one, 1, cell);
      if (cell !== bobs.at(-1)) await fire(other, 0, alices[shot]);
      await find(one, '.game-moves li', `${Math.min(2 * shot + 2, 33)}`);
    }
    await find(one, 'h1', 'You won');
    await find(other, 'h1', 'alice won');
    expect(await count(other, '.ship-vessel')).toBe(10);
  });

  test('a Treasure Hunt is played on the map, without an account', async () => {
    const { url, plays } = await serveHunt((step, v) => won(step, v) && v.trail.length > 3);
    const page = await openFirefox(url, '/');
    await click(page, 'button', 'Start Game');
    for (const [turn, play] of plays.entries()) {
      await find(page, '.hunt-heading .badge', `Turn ${turn + 1}`);
      await click(page, '.cave-modes button', play.type === 'move' ? 'Move' : 'Shoot');
      await click(page, '.cave-exit', namePlay(play));
    }
    await find(page, 'h1', 'Congratulations! You won');
    expect(await count(page, '.cave-token')).toBe(7);
  });
});
