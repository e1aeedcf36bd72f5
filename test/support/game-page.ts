import type { BrowserContextOptions, Page } from 'playwright-core';
import type { NewGame } from '../../src/protocol/game.ts';
import { openPageAs } from './browser.ts';
import { startServer, type TestServer } from './server.ts';
import type { TestUser } from './users.ts';

/** A server on which ada has challenged bob to Connect 4, unless the terms say otherwise. */
export async function startGame(terms: Partial<NewGame> = {}, started?: TestServer) {
  const server = started ?? (await startServer());
  const [ada, bob] = await Promise.all([server.user('ada'), server.user('bob')]);
  const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob', ...terms });
  return { server, ada, bob, id };
}

/** The game's page in a context of its own, once its script has taken over. */
export async function openGame(user: TestUser, id: string, options?: BrowserContextOptions) {
  return visitGame(await openPageAs(user, options), id);
}

export async function visitGame(page: Page, id: string) {
  await page.goto(`/games/${id}`);
  await alive(page);
  return page;
}

export function alive(page: Page) {
  return page.locator('.game[aria-busy=false]').waitFor();
}

export function headline(page: Page, name: string) {
  return page.getByRole('heading', { level: 1, name, exact: true }).waitFor();
}

export function cell(page: Page, column: number, row: number, holds = '') {
  return page.getByRole('gridcell', { name: `Column ${column}, row ${row}: ${holds}` });
}

export async function drop(page: Page, column: number) {
  await headline(page, 'Your turn');
  await page.locator('.c4[data-my-turn]').waitFor();
  await cell(page, column, 1).click();
}

export function discs(page: Page) {
  return page.locator('.c4-grid .c4-disc').count();
}

/** A headless browser shows every tab at once, so this tells the page otherwise. */
export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** As behind a proxy that refuses to upgrade a connection. */
export function blockSockets(page: Page) {
  return page.context().routeWebSocket('**/api/live', (socket) => socket.close());
}
