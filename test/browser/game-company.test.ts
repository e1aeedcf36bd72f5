import { expect, test } from 'vitest';
import { expectAccessible, LAN_HOST, openPage, openPageAs } from '../support/browser.ts';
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
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';
import { setUpTournament } from '../support/tournaments.ts';
import { PASSWORD } from '../support/users.ts';
import { win } from './site.ts';

test('over plain HTTP on a LAN, the link is copied, followed and played', async () => {
  const { server, id } = await startGame({ opponent: null });
  const site = server.url.replace('127.0.0.1', LAN_HOST);
  const arrive = async (username: string, link: string) => {
    const page = await openPage(site);
    await page.goto(link);
    await page.getByLabel('Username').fill(username);
    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByLabel('Password').press('Enter');
    await page.locator('.game[aria-busy=false]').waitFor();
    return page;
  };

  const host = await arrive('ada', `/games/${id}`);
  expect(await host.evaluate('isSecureContext')).toBe(false);
  expect(await host.getByText('only on this computer').count()).toBe(0);
  await expectAccessible(host);
  await host.getByRole('button', { name: 'Copy' }).click();
  await host.getByRole('status').getByText('Copied').waitFor();
  const blank = await host.context().newPage();
  await blank.setContent('<input autofocus>');
  await blank.getByRole('textbox').press('ControlOrMeta+V');
  const link = await blank.getByRole('textbox').inputValue();
  expect(link).toBe(`${site}/games/${id}`);

  const guest = await arrive('bob', link);
  await expectAccessible(guest);
  await guest.getByRole('button', { name: 'Take the seat' }).click();
  await host.getByRole('link', { name: 'bob' }).waitFor();
  await drop(host, 4);
  await drop(guest, 4);
  await cell(host, 4, 5, 'yellow').waitFor();
  expect(await host.getByRole('button', { name: 'Copy' }).count()).toBe(0);
});

test.each(['connect-four', 'battleship'] as const)(
  'a screen reader is told who took the free seat in %s',
  async (kind) => {
    const { ada, bob, id } = await startGame({ kind, opponent: null });
    const [host, guest] = [await openGame(ada, id), await openGame(bob, id)];
    await guest.getByRole('button', { name: 'Take the seat' }).click();
    await expect
      .poll(() => host.getByRole('log').textContent())
      .toContain('bob took the free seat.');
  },
);

test("an open game's link says when no other computer could follow it", async () => {
  const { ada, id } = await startGame({ opponent: null });
  const page = await openGame(ada, id);
  expect(await page.getByText('This link works only on this computer').count()).toBe(1);
  await expectAccessible(page);
});

test('without JavaScript the seat can be taken, and the board is drawn', async () => {
  const { ada, bob, id } = await startGame({ opponent: null });
  await ada.act(id, { type: 'drop', column: 4 });
  const page = await openPageAs(bob, { javaScriptEnabled: false });
  await page.goto(`/games/${id}`);
  await page.getByRole('button', { name: 'Take the seat' }).click();
  await headline(page, 'Your turn');
  expect(await cell(page, 4, 6, 'red').count()).toBe(1);
});

test('a watcher sees the game live, and who is present, and has nothing to press', async () => {
  const time = new ManualTime();
  const { server, ada, bob, id } = await startGame({}, await startServer({ time }));
  const page = await openGame(await server.user('eve'), id);
  const presence = () => page.locator('.game-presence').allTextContents();
  expect(await presence()).toEqual(['Away', 'Away']);

  const player = await openGame(bob, id);
  await expect.poll(presence).toEqual(['Away', 'Here']);
  await playDrops(id, [ada, bob], '445');
  await headline(page, "bob's turn");
  expect(await discs(page)).toBe(3);
  expect(await page.getByRole('main').getByRole('button').count()).toBe(0);
  await expectAccessible(page);

  await player.close();
  await expect.poll(() => time.pass(4000).then(presence)).toEqual(['Away', 'Away']);
});

test('a named opponent declines, and the game has no result', async () => {
  const { ada, bob, id } = await startGame();
  const page = await openGame(bob, id);
  await page.getByRole('button', { name: 'Decline' }).click();
  await page.getByRole('button', { name: 'Yes, decline' }).click();
  await headline(page, 'Game aborted');
  expect((await ada.game(id)).result).toEqual({ winner: null, reason: 'aborted' });
});

test('a named opponent who has moved first may abort, but no longer decline', async () => {
  const { bob, id } = await startGame({ seat: 1 });
  const page = await openGame(bob, id);
  const offered = () => page.locator('.game-actions').getByRole('button').allTextContents();
  expect(await offered()).toEqual(['Decline']);
  await drop(page, 4);
  await headline(page, "ada's turn");
  expect(await offered()).toEqual(['Abort']);
});

test('a rated game that is reopened shows what it did to the ratings, whatever came after', async () => {
  const { ada, bob, id: first } = await startGame({ rated: true });
  await playDrops(first, [ada, bob], '1212121');
  const page = await openPageAs(bob);
  const ratingsIn = async (id: string) =>
    (await visitGame(page, id)).locator('.game-rating').allTextContents();
  expect(await ratingsIn(first)).toEqual(['Rated 1662? +162', 'Rated 1338? −162']);

  const second = await win([ada, bob], 7, { rated: true });
  const { id: aborted } = await ada.createGame({
    kind: 'connect-four',
    opponent: 'bob',
    rated: true,
  });
  await bob.act(aborted, { type: 'resign' });
  expect(await ratingsIn(first)).toEqual(['Rated 1662 +162', 'Rated 1338 −162']);
  expect(await ratingsIn(second)).toEqual(['Rated 1720? +58', 'Rated 1280? −58']);
  expect(await ratingsIn(aborted)).toEqual(['Rated 1720?', 'Rated 1280?']);
});

test('resigning a rated game changes the ratings shown, and a rematch swaps the seats', async () => {
  const { ada, bob, id } = await startGame({ rated: true });
  await playDrops(id, [ada, bob], '44');
  const [red, yellow] = [await openGame(ada, id), await openGame(bob, id)];
  const ratings = () => yellow.locator('.game-rating').allTextContents();
  expect(await ratings()).toEqual(['Rated 1500?', 'Rated 1500?']);

  await red.getByRole('button', { name: 'Resign' }).click();
  await red.getByRole('button', { name: 'Yes, resign' }).click();
  await headline(yellow, 'You won');
  await yellow.getByRole('main').getByText('ada resigned.').first().waitFor();
  await expect.poll(ratings).toEqual(['Rated 1338? −162', 'Rated 1662? +162']);

  await red.getByRole('button', { name: 'Rematch' }).click();
  await red.getByRole('button', { name: 'Withdraw the offer' }).click();
  await red.getByRole('button', { name: 'Rematch' }).waitFor();
  expect(await red.getByText('declined').count()).toBe(0);
  await red.getByRole('button', { name: 'Rematch' }).click();
  await red.getByText('Waiting for bob').waitFor();
  await yellow.getByRole('button', { name: 'Decline' }).click();
  await red.getByText('The rematch was declined.').waitFor();
  await red.getByRole('button', { name: 'Rematch' }).click();
  await yellow.getByText('ada offers a rematch').waitFor();
  await expectAccessible(yellow);
  await yellow.getByRole('button', { name: 'Accept rematch' }).click();
  await headline(yellow, 'Your turn');
  await headline(red, 'Waiting for bob');
  const { nextGameId } = await ada.game(id);
  expect(new URL(red.url()).pathname).toBe(`/games/${nextGameId}`);
});

test('on a phone, a rematch offer is seen without scrolling', async () => {
  const { ada, bob, id } = await startGame();
  await playDrops(id, [ada, bob], '1212121');
  const page = await openGame(bob, id, { viewport: { width: 360, height: 560 } });
  await ada.rematch(id);
  const { y, height } = await page.getByRole('button', { name: 'Accept rematch' }).boundingBox();
  expect(y + height).toBeLessThanOrEqual(560);
  await expectAccessible(page);
});

test("clocks count down from the server's reading, whatever the browser's date", async () => {
  const time = new ManualTime();
  const terms = { clock: { seconds: 180, increment: 2 } };
  const { ada, bob, id } = await startGame(terms, await startServer({ time }));
  const page = await openPageAs(ada);
  await page.clock.install({ time: '2001-01-01' });
  await page.goto(`/games/${id}`);
  const dials = () => page.getByRole('timer').allTextContents();
  expect((await dials())[1]).toBe('3:00 for first turn');
  await expectAccessible(page);

  await page.clock.pauseAt('2001-01-02');
  await playDrops(id, [ada, bob], '44');
  await time.pass(20_000);
  await ada.act(id, { type: 'drop', column: 1 });
  await expect.poll(dials).toEqual(['2:42', '3:00']);
  // Under six seconds in all, after which a socket whose pong is still on its way is given up.
  await page.clock.runFor(4500);
  await page.clock.setSystemTime('2040-01-01');
  await page.clock.runFor(1000);
  await expect.poll(dials).toEqual(['2:42', '2:54']);

  await time.pass(185_000);
  await headline(page, 'You won');
  expect(await page.locator('.game-banner').textContent()).toContain('bob ran out of time.');
  expect(await dials()).toEqual(['2:42', '0:00.0']);
});

test('a clock of hours and the longest name fit a phone', async () => {
  const { server, ada } = await startGame();
  const { username: opponent } = await server.user('W'.repeat(40));
  const clock = { seconds: 20 * 3600 };
  const { id } = await ada.createGame({ kind: 'connect-four', opponent, clock, rated: true });
  await expectAccessible(await openGame(ada, id));
});

test('a tournament game leads back to its tournament, and has no rematch', async () => {
  const { api, id, look, play, players } = await setUpTournament(['ada', 'bob']);
  await api.start(id);
  await look();
  const { games } = await players[0].games({ user: 'ada' });
  await play(players);
  const page = await openGame(players[0], games[0].id);
  const link = page.getByRole('link', { name: 'Back to the tournament' });
  expect(await link.getAttribute('href')).toBe(`/tournaments/${id}`);
  await page.getByRole('button', { name: 'Review the game' }).waitFor();
  expect(await page.getByRole('button', { name: 'Rematch' }).count()).toBe(0);
});

test('a Treasure Hunt is watched and replayed here, with no rematch', async () => {
  const { ada, bob, id } = await startGame({ kind: 'treasure-hunt', opponent: null });
  const [player, watcher] = [await openGame(ada, id), await openGame(bob, id)];
  await player.getByRole('button', { name: 'Resign' }).click();
  await player.getByRole('button', { name: 'Yes, resign' }).click();
  await headline(player, 'You lost');
  await headline(watcher, 'ada lost');
  expect(await player.getByRole('button', { name: 'Rematch' }).count()).toBe(0);
});
