import type { Page } from 'playwright-core';
import type { NewGame } from '../../src/protocol/game.ts';
import { byHand, playDrops } from '../support/games.ts';
import { PASSWORD, type TestUser } from '../support/users.ts';

/** Runs a group of tests with and without JavaScript. */
export const scripting = [{ javaScriptEnabled: true }, { javaScriptEnabled: false }];

export function region(page: Page, name: string) {
  return page.getByRole('region', { name, exact: true });
}

export function button(scope: Pick<Page, 'getByRole'>, name: string) {
  return scope.getByRole('button', { name, exact: true });
}

/** The ids of the games that a part of the page links to, in order. */
export function linkedGames(page: Page, name: string) {
  return region(page, name)
    .locator('li a[href^="/games/"], td a[href^="/games/"]')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')?.split('/')[2]));
}

export function gameRow(page: Page, id: string) {
  return page.locator(`li:has(a[href="/games/${id}"])`);
}

export async function submitLogin(page: Page, action: string, name: string, password = PASSWORD) {
  await page.getByLabel('Username').fill(name);
  await page.getByLabel('Password').fill(password);
  await button(page, action).click();
}

/** A game of Connect 4 that the first of the two creates and wins. */
export async function win(players: TestUser[], turns: 7 | 9 = 7, terms: Partial<NewGame> = {}) {
  const [winner, { username }] = players;
  const { id } = await winner.createGame({ ...terms, kind: 'connect-four', opponent: username });
  await playDrops(
    id,
    await Promise.all(players.map(byHand)),
    turns === 7 ? '1212121' : '112244553',
  );
  return id;
}

/** Resolves once a frame has been drawn, and the work that waited for it is done. */
export const nextFrame = (page: Page) =>
  page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
