import { expect, test } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { expectAccessible, openPage, openPageAs } from '../support/browser.ts';
import { alive } from '../support/game-page.ts';
import { startTable } from '../support/table.ts';
import { terms } from '../support/tournaments.ts';
import { button, region, submitLogin, win } from './site.ts';

test('the link makes an admin, who looks after an account, a game and a tournament', async () => {
  const { server, bob, eve } = await startTable();
  const gameId = await win([bob, eve]);
  const tournament = await new TournamentClient(bob).create(terms);
  const page = await openPage(server.url);
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  const said = (text: string) => page.getByRole('status').filter({ hasText: text }).waitFor();

  await page.goto(`/admin/claim?key=${await server.parlour.admin.firstAdmin.issueKey()}`);
  await expectAccessible(page);
  await submitLogin(page, 'Log in as the admin', 'ada');
  await said('You are the admin');
  await page.getByRole('searchbox').fill('EV');
  await button(page, 'Find').click();
  await page.waitForURL(/search=EV/);
  expect(await region(page, 'People').getByRole('link').allInnerTexts()).toEqual(['eve']);

  await page.goto('/users/eve');
  await link('Manage').click();
  await page.getByRole('radio', { name: /^Teacher/ }).check();
  await button(page, 'Set role').click();
  await said('The role has been set');
  await page.getByLabel('New name').fill('BOB');
  await button(page, 'Rename').click();
  expect(await page.getByRole('alert').innerText()).toBe('The username "BOB" is taken');
  await button(page, 'Reset password').click();
  const password = await page.getByRole('status').locator('code').innerText();
  await expectAccessible(page);
  await button(page, 'Suspend').click();
  await said('suspended');
  const visitor = await openPage(server.url);
  await visitor.goto('/login');
  await submitLogin(visitor, 'Log in', 'eve', password);
  expect(await visitor.getByRole('alert').innerText()).toMatch(/^This account is suspended/);

  const board = await openPageAs(bob);
  await board.goto(`/games/${gameId}`);
  await alive(board);
  await page.goto(`/games/${gameId}`);
  await link('Void this game or its score…').click();
  await button(page, 'Void the score').waitFor();
  await expectAccessible(page);
  await button(page, 'Void the score').click();
  await board.getByText('an admin voided the score').waitFor();
  await button(page, 'Void the game').click();
  await board.getByText('voided by an admin').waitFor();

  await page.goto(`/tournaments/${tournament.id}`);
  await link('Cancel or delete this tournament…').click();
  await button(page, 'Cancel the tournament').click();
  await said('has been cancelled');
  await link('Admin').first().click();
  const downloading = page.waitForEvent('download');
  await link('Download a backup').click();
  expect((await downloading).suggestedFilename()).toMatch(/^parlour-[\d-]+\.db$/);
  await expectAccessible(page);
  await region(page, 'People').getByRole('link', { name: 'eve' }).click();
  await page.getByText('Remove this account').click();
  await button(page, 'Remove it for good').click();
  await link('The whole log').click();
  await page.waitForURL('/admin/log');
  expect(await page.locator('.admin-log li > span').allInnerTexts()).toEqual([
    'ada removed eve',
    'ada downloaded a backup of the database',
    'ada cancelled the tournament Class 9B',
    'ada voided Connect 4: bob v eve',
    'ada voided the score of Connect 4: bob v eve',
    'ada suspended eve',
    'ada reset the password of eve',
    'ada changed the role of eve to teacher',
    'ada changed the role of ada to admin',
  ]);
});
