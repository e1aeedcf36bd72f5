import { expect, test } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { expectAccessible, openPage, openPageAs } from '../support/browser.ts';
import { cell, drop, openGame } from '../support/game-page.ts';
import { SMALL_PHONE, textInSight } from '../support/phone.ts';
import { startServer } from '../support/server.ts';
import { terms } from '../support/tournaments.ts';
import { button } from './site.ts';

test("on a phone, a game's link leads a guest to their first move, and they are warned on leaving", async () => {
  const server = await startServer();
  const ada = await server.user('ada');
  const { id } = await ada.createGame({ kind: 'connect-four', seat: 1 });
  const host = await openGame(ada, id);
  await button(host, 'Show it large').click();
  expect(await textInSight(host.locator('.code-poster-code'))).toMatch(/^\w{4}-\w{4}$/);
  await expectAccessible(host);

  const phone = await openPage(server.url, SMALL_PHONE);
  await phone.goto(await host.getByLabel('Link to this game').inputValue());
  const invitation = phone.getByRole('heading', { name: 'invites you' });
  expect(await textInSight(invitation)).toBe('ada invites you to Connect 4');
  expect(await textInSight(button(phone, 'Play'))).toBe('Play');
  await expectAccessible(phone);
  await phone.getByLabel('Your name').fill('Sam');
  await phone.keyboard.press('Enter');
  await phone.locator('.game[aria-busy=false]').waitFor();
  await drop(phone, 4);
  await cell(host, 4, 6, 'red').waitFor();
  expect(await host.locator('.player-name').first().textContent()).toBe('Samguest');
  expect(await host.locator('.code-poster').count()).toBe(0);

  await phone.goto('/');
  await phone.getByRole('link', { name: 'Connect 4 against ada' }).waitFor();
  await expectAccessible(phone);
  await button(phone, 'Log out').click();
  await button(phone, 'Log out and lose them').click();
  await phone.getByText('to see your games').waitFor();
});

test("without JavaScript, a tournament's code is typed on the home page and leads to a game", async () => {
  const server = await startServer();
  const ada = await server.user('ada');
  const api = new TournamentClient(ada);
  const { id } = await api.create(terms);
  const projector = await openPageAs(ada);
  await projector.goto(`/tournaments/${id}`);
  const code = await projector.locator('.code-poster-code').innerText();

  const phone = await openPage(server.url, { ...SMALL_PHONE, javaScriptEnabled: false });
  await phone.goto('/');
  for (const typed of ['wrong', code.toLowerCase()]) {
    await phone.getByLabel('Invitation code').fill(typed);
    await button(phone, 'Join').click();
    await phone.getByText(typed === 'wrong' ? 'That code is wrong' : 'invites you').waitFor();
  }
  await phone.getByLabel('Your name').fill('Sam');
  await phone.keyboard.press('Enter');
  await phone.getByText('You are in.').waitFor();
  await projector.getByRole('heading', { name: '1 entrant' }).waitFor();

  await api.add(id, ['computer-easy']);
  await api.start(id);
  await phone.reload();
  await phone.getByRole('main').getByRole('link', { name: 'Play computer-easy' }).click();
  await phone.locator('.game-board').waitFor();
  expect(new URL(phone.url()).pathname).toBe(`/games/${(await api.get(id)).playing[0].gameId}`);
});
