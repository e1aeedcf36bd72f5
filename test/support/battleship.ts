import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { ships } from '../../src/kinds/battleship/fleet.ts';
import { openPageAs } from './browser.ts';
import { alive, visitGame } from './game-page.ts';
import { startServer } from './server.ts';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Alice, in seat 0, against Bob. */
export async function battleshipGame(options = {}) {
  const server = await startServer();
  const [alice, bob] = [await server.user('alice'), await server.user('bob')];
  const { id } = await alice.createGame({ kind: 'battleship', opponent: 'bob', options });
  return { server, alice, bob, id };
}

export async function openBoard(user, id: string, options = {}, prepare = (page: Page) => page) {
  const page = await openPageAs(user, options);
  await prepare(page);
  return visitGame(page, id);
}

export const heading = (page: Page, name: string) =>
  page.getByRole('heading', { name, exact: true }).waitFor();

/** `owner` is "Your" or a name. */
export function chart(page: Page, owner: string) {
  const name = owner === 'Your' ? 'Your fleet' : `${owner}'s fleet`;
  const grid = page.getByRole('grid', { name });
  const cell = (row: number, column: number) =>
    grid.locator(`[aria-label^="Row ${row}, column ${column}:"]`);
  const words = async (row: number, column: number) =>
    (await cell(row, column).getAttribute('aria-label')).split(': ')[1];
  return {
    grid,
    cell,
    expectCell: (row: number, column: number, wanted: string) =>
      expect.poll(() => words(row, column)).toBe(wanted),
    /** The ships that are drawn, as they would be placed. */
    fleet: () =>
      grid.evaluate((element) =>
        [...element.parentElement.querySelectorAll('.ship-vessel')].map(({ dataset, style }) => ({
          ship: dataset.ship,
          row: Number(style.getPropertyValue('--row')),
          column: Number(style.getPropertyValue('--column')),
          facing: dataset.facing,
        })),
      ),
  };
}

/** Replaces the random first draft with one along rows 1 to 5, as if the player had arranged it. */
export async function draftInRows(page: Page) {
  const own = chart(page, 'Your');
  await expect.poll(own.fleet).toHaveLength(5);
  await page.evaluate(
    (draft) => {
      const key = Object.keys(localStorage).find((each) => each.endsWith(':board'));
      localStorage.setItem(key, draft);
    },
    ships.map((_, n) => `${n + 1},1,west`).join(';'),
  );
  await page.reload();
  await alive(page);
  await own.expectCell(5, 2, 'patrol boat');
  return own;
}

export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

export const focused = (page: Page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

/** Gives the labels of the chart cells that change, come or go while `work` is done. */
export async function cellsTouchedBy(page: Page, work: () => Promise<unknown>) {
  const touched = await page.evaluateHandle(() => {
    const nodes = new Set<Node>();
    new MutationObserver((records) => {
      for (const { type, target, addedNodes, removedNodes } of records) {
        const changed = type === 'childList' ? [...addedNodes, ...removedNodes] : [target];
        for (const node of changed) nodes.add(node);
      }
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    return nodes;
  });
  await work();
  return touched.evaluate((nodes) =>
    [...nodes]
      .filter((node) => node instanceof Element)
      .flatMap((node) => [node, ...(node.isConnected ? [] : node.querySelectorAll('*'))])
      .filter((node) => node.role === 'gridcell')
      .map((cell) => cell.ariaLabel)
      .sort(),
  );
}
