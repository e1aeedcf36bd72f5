import { expect, test } from 'vitest';
import { expectAccessible, LAN_HOST, openPageAs } from '../support/browser.ts';
import { startServer } from '../support/server.ts';
import { addUsers, setUpTournament } from '../support/tournaments.ts';

test('a teacher creates, fills and starts a tournament without JavaScript', async () => {
  const server = await startServer();
  const [teacher] = await Promise.all(['teacher', 'ada', 'bob'].map(server.user));
  const page = await openPageAs(teacher, { javaScriptEnabled: false });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  await page.goto('/tournaments');
  const size = page.getByLabel('Battleship size');
  expect(await size.isVisible()).toBe(false);
  await page.locator('[name=kind]').selectOption('Battleship');
  expect(await size.isVisible()).toBe(true);
  await page.locator('[name=kind]').selectOption('Connect 4');
  await page.getByLabel('Name').fill('<b>Spring</b> Cup');
  await page.getByLabel('Games for each pair').fill('3');
  await press('Create tournament');
  expect(await page.getByRole('alert').textContent()).toContain('must be even');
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
  await page.getByLabel('Remove an entrant').selectOption('computer-easy');
  await press('Remove');
  await press('Start the tournament');
  expect(await page.getByRole('status').textContent()).toBe('Round 1 of 1');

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

test('256 entrants fit a phone, and every part of the crosstable can be reached', async () => {
  const { api, id, server, teacher } = await setUpTournament([]);
  await api.add(id, await addUsers(server, 256));
  await api.start(id);
  const page = await openPageAs(teacher, { viewport: { width: 360, height: 740 } });
  await page.goto(`/tournaments/${id}`);
  for (const name of ['Entrants', 'Opponents']) {
    await page.locator(`nav[aria-label^="${name}"]`).getByText('225–256').click();
  }
  await page.locator('[title="Playing against student256"]').waitFor();
  await page.getByText('The other 224').click();
  expect(await page.locator('.standings tbody tr:visible').count()).toBe(256);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
}, 120_000);
