import { expect, test } from 'vitest';
import { expectAccessible, LAN_HOST, openPageAs } from '../support/browser.ts';
import { alive } from '../support/game-page.ts';
import { playDrops } from '../support/games.ts';
import { SMALL_PHONE } from '../support/phone.ts';
import { startServer } from '../support/server.ts';
import { addUsers, setUpTournament } from '../support/tournaments.ts';

test('a teacher creates, fills and starts a tournament without JavaScript', async () => {
  const server = await startServer();
  const [teacher] = await Promise.all(['teacher', 'ada', 'bob'].map(server.user));
  const page = await openPageAs(teacher, { javaScriptEnabled: false });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  await page.goto('/tournaments');
  const size = page.getByLabel('Size');
  expect(await size.isVisible()).toBe(false);
  await page.locator('[name=kind]').selectOption('Battleship');
  expect(await size.isVisible()).toBe(true);
  await page.locator('[name=kind]').selectOption('Connect 4');
  await page.getByLabel('Name').fill('<b>Spring</b> Cup');
  await page.getByLabel('Games for each pair').fill('3');
  await press('Create tournament');
  expect(await page.getByRole('alert').textContent()).toContain('Games for each pair must be even');
  await page.getByLabel('Format').selectOption('Swiss');
  await press('Create tournament');
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('<b>Spring</b> Cup');

  const names = page.getByLabel('Add entrants by username');
  await names.fill('ada, bbo');
  await press('Add');
  expect(await page.getByRole('alert').textContent()).toContain('no user named "bbo"');
  expect(await names.inputValue()).toBe('ada, bbo');
  await names.fill('ADA;\nbob\tcomputer-easy\n');
  await press('Add');
  await expect.poll(() => page.getByText('Added. The tournament has 3 entrants.').count()).toBe(1);
  await page.getByLabel('Remove an entrant').selectOption('computer-easy');
  await press('Remove');
  await press('Start the tournament');
  expect(await page.getByRole('status').textContent()).toBe('Round 1 of 1');
  // The projector goes back up to the standings.
  expect(new URL(page.url()).hash).toBe('');

  await page.getByText('Cancel the tournament').click();
  await press('Cancel it for good');
  await page.goto('/tournaments');
  expect(await page.getByRole('listitem').textContent()).toContain('Cancelled');
});

test('the page follows a tournament from its first entrant to its winners', async () => {
  const { api, id, server, teacher, players, play } = await setUpTournament(['ada']);
  const bob = await server.user('bob');
  const [projector, phone] = [await openPageAs(teacher), await openPageAs(bob)];
  await projector.goto('/tournaments');
  await expectAccessible(projector);
  await projector.getByRole('link', { name: 'Class 9B' }).click();
  const names = projector.getByLabel('Add entrants by username');
  await names.fill('half typed');

  await phone.goto(await projector.getByLabel('Link to this tournament').inputValue());
  await phone.getByRole('button', { name: 'Join the tournament' }).click();
  await projector.getByRole('heading', { name: '2 entrants' }).waitFor();
  expect(await names.inputValue()).toBe('half typed');
  await expectAccessible(projector);

  const [{ gameId }] = (await api.start(id)).playing;
  const ownGame = phone.getByRole('link', { name: 'Play ada' });
  expect(await ownGame.getAttribute('href')).toBe(`/games/${gameId}`);
  await projector.getByRole('link', { name: 'ada v bob' }).waitFor();
  await expectAccessible(phone);

  await bob.markAsBot(true);
  await play([...players, bob]);
  await projector.getByText('Joint winners: ada, bob').getByText('bot').waitFor();
  expect(await projector.getByRole('progressbar').getAttribute('value')).toBe('2');
  const replay = projector.getByRole('link', { name: 'Won against bob' });
  expect(await replay.getAttribute('href')).toBe(`/games/${gameId}`);
  await expectAccessible(projector);

  const download = projector.waitForEvent('download');
  await projector.getByRole('link', { name: 'standings' }).click();
  expect((await download).suggestedFilename()).toBe('Class-9B-standings.csv');
}, 120_000);

test('a link that no other computer could follow says so', async () => {
  const { id, server, teacher } = await setUpTournament([]);
  const page = await openPageAs(teacher);
  const warning = page.getByText('This link works only on this computer');
  await page.goto(`/tournaments/${id}`);
  expect(await warning.count()).toBe(1);

  const { port } = new URL(server.url);
  await page.setExtraHTTPHeaders({ authorization: `Bearer ${teacher.token}` });
  await page.goto(`http://${LAN_HOST}:${port}/tournaments/${id}`);
  expect(await page.getByLabel('Link to this tournament').inputValue()).toContain(LAN_HOST);
  expect(await warning.count()).toBe(0);
});

test('100 entrants fit a phone, and every part of the crosstable can be reached', async () => {
  const { api, id, server, teacher } = await setUpTournament([]);
  await api.add(id, await addUsers(server, 100));
  await api.start(id);
  const page = await openPageAs(teacher, { viewport: { width: 360, height: 740 } });
  await page.goto(`/tournaments/${id}`);
  for (const name of ['Entrants', 'Opponents']) {
    await page.locator(`nav[aria-label^="${name}"]`).getByText('97–100').click();
  }
  await page.locator('[title="Playing against student100"]').waitFor();
  await page.getByText('The other 68').click();
  expect(await page.locator('.standings tbody tr:visible').count()).toBe(100);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
}, 120_000);

test('any page and the tab’s title lead to a game that is dealt, on one socket', async () => {
  const { api, id, teacher, players } = await setUpTournament(['ada', 'bob']);
  const [ada, bob] = players;
  const friendly = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
  const pages = [];
  for (const path of ['/', '/leaderboard', `/games/${friendly.id}`]) {
    const page = await openPageAs(bob);
    const sockets = [];
    page.on('websocket', (socket) => sockets.push(socket));
    await page.goto(path);
    pages.push({ page, sockets });
  }

  const [{ gameId }] = (await api.start(id)).playing;
  for (const { page, sockets } of pages) {
    await page.getByText('Your game is ready in teacher’s tournament').waitFor();
    expect(await page.title()).toMatch(/^● Your game is ready · /);
    expect(sockets).toHaveLength(1);
  }
  expect((await teacher.game(gameId)).absent).toEqual([0, 1]);
  const { page } = pages[1];
  await expectAccessible(page);
  await page.getByLabel('Your tournament').getByRole('link', { name: 'Play' }).click();
  await page.waitForURL(`**/games/${gameId}`);
  expect(await page.getByLabel('Your tournament').count()).toBe(0);
  expect((await teacher.game(gameId)).absent).toEqual([0]);

  await page.goto('/account');
  await page.getByRole('link', { name: 'Go back to it' }).waitFor();
  await api.cancel(id);
  await page.getByLabel('Your tournament').waitFor({ state: 'detached' });
  expect(await page.title()).toBe('Account · Parlour');
});

test('on a phone, the way to the next game is not hidden by the replay of the last', async () => {
  const { api, id, players, look } = await setUpTournament(['ada', 'bob']);
  const [{ gameId, seats }] = (await api.start(id)).playing;
  const seated = seats.map(({ username }) => players.find((each) => each.username === username));
  await playDrops(gameId, seated, '1212121');
  await look();
  const page = await openPageAs(players[0], SMALL_PHONE);
  await page.goto(`/games/${gameId}`);
  await alive(page);
  const play = page.getByLabel('Your tournament').getByRole('link', { name: 'Play' });
  const isOnTop = (link) => {
    const { x, y, width, height } = link.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === link;
  };
  await page.locator('.game-replay').waitFor();
  await expect.poll(() => play.evaluate(isOnTop)).toBe(true);
});

test('the winner of a walkover who waits on the tournament’s page gets the point', async () => {
  const { api, id, server, time, players } = await setUpTournament(['ada', 'bob']);
  const page = await openPageAs(players[0]);
  await page.goto(`/tournaments/${id}`);
  const [{ gameId }] = (await api.start(id)).playing;
  await page.getByText('Your game awaits you.').waitFor();
  const call = async () => (await server.parlour.ledger.read(gameId)).record.clock.call;
  await expect.poll(async () => (await call()).near).toHaveLength(1);
  await time.pass(120_000);
  await page.getByText('Winner: ada').waitFor();
  await page.goto(`/games/${gameId}`);
  await page.getByText('You won').first().waitFor();
});

test('without JavaScript, pages tell of a game, a bye and the way back in', async () => {
  const cup = await setUpTournament(['ada', 'bob', 'cy', 'dee', 'eve'], {
    format: 'swiss',
    clock: { seconds: 600 },
  });
  const { api, id, time, players, look } = cup;
  const { bye, playing } = await api.start(id);
  const named = ({ username }) => players.find((player) => player.username === username);
  const phone = { javaScriptEnabled: false, viewport: { width: 320, height: 640 } };

  const resting = await openPageAs(named(bye), phone);
  await resting.goto('/account');
  await resting.getByRole('link', { name: 'Go there' }).click();
  await resting.getByText('You have a bye in round 1').waitFor();
  await resting.getByText('Your points: 1.').waitFor();
  await resting.waitForLoadState();
  const headings = await resting.locator('.standings thead th:visible').allTextContents();
  expect(headings.slice(3)).toEqual(['Bh', 'SB', 'Won']);
  expect(await resting.evaluate('document.documentElement.scrollWidth')).toBe(320);

  const late = await openPageAs(named(playing[0].seats[0]), phone);
  await late.goto('/leaderboard');
  expect(await late.title()).toBe('● Your game is ready · Leaderboard · Parlour');
  for (const seated of playing[1].seats) await named(seated).turns();
  await time.pass(120_000);
  await look();
  await late.reload();
  await late.getByRole('link', { name: 'Come back in' }).click();
  await late.getByRole('button', { name: 'I am back' }).click();
  await late.getByText('Any further game of yours will appear here').waitFor();
});
