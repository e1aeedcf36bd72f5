import { describe, expect, test } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import { alive, headline, openGame } from '../support/game-page.ts';
import { kindsWith } from '../support/outside-kinds.ts';
import { SMALL_PHONE, textInSight } from '../support/phone.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';
import { terms } from '../support/tournaments.ts';
import { button, gameRow, region, scripting } from './site.ts';

async function start(ids: string[], options = {}) {
  const server = await startServer({ kinds: await kindsWith(...ids), ...options });
  const [ada, bob, cy] = await Promise.all(['ada', 'bob', 'cyd'].map(server.user));
  return { server, ada, bob, cy };
}

const pick = (number: number) => ({ type: 'pick', number });

test('rules and legal actions make a board, a move list and a replay', async () => {
  const { ada, bob } = await start(['noughts']);
  const { id } = await ada.createGame({ kind: 'noughts', opponent: 'bob' });
  const page = await openGame(ada, id);
  expect(await region(page, 'Your move').getByRole('button').count()).toBe(9);
  await expectAccessible(page);
  for (const column of [1, 2, 3]) {
    await button(page, `Mark: row 1, column ${column}`).click();
    if (column === 3) break;
    await headline(page, "bob's turn");
    expect(await region(page, 'Your move').getByRole('button').count()).toBe(0);
    await bob.act(id, { type: 'mark', row: 2, column });
  }
  await headline(page, 'You won');
  expect(await page.getByRole('log').innerText()).toContain('bob marked: row 2, column 2.');
  const cells = () => page.locator('.plain-grid tbody td').allTextContents();
  expect((await cells()).slice(0, 6)).toEqual(['X', 'X', 'X', 'O', 'O', 'empty']);
  await page.getByRole('link', { name: '1. ada Marked: row 1, column 1' }).click();
  expect((await cells()).filter((cell) => cell !== 'empty')).toEqual(['X']);
  expect(await button(page, 'Review the game').count()).toBe(0);
});

test('a board that throws leaves the rest of the page working', async () => {
  const { ada, bob } = await start(['bad-board'], { fastify: { logger: false } });
  const { id } = await ada.createGame({ kind: 'bad-board', opponent: 'bob' });
  await ada.act(id, { type: 'mark', row: 1, column: 1 });
  const page = await openPageAs(ada);
  expect(await (await page.goto(`/games/${id}`)).text()).toContain('could not be drawn');
  await alive(page);
  await bob.act(id, { type: 'mark', row: 2, column: 1 });
  await page.getByText('All is well').waitFor();
  await ada.act(id, { type: 'mark', row: 1, column: 2 });
  await page.getByText('This board could not be drawn').waitFor();
  await button(page, 'Resign').click();
  await button(page, 'Yes, resign').click();
  await headline(page, 'bob won');
});

test('so does a board that throws as it is imported', async () => {
  const { ada, bob } = await start(['noughts']);
  const { id } = await ada.createGame({ kind: 'noughts', opponent: 'bob' });
  await ada.act(id, { type: 'mark', row: 1, column: 1 });
  const page = await openPageAs(ada);
  await page.route('**/kinds/noughts/board-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("A mistake")' }),
  );
  await page.goto(`/games/${id}`);
  await page.getByText('This board could not be drawn').waitFor();
  await alive(page);
  await bob.act(id, { type: 'mark', row: 2, column: 1 });
  await button(page, 'Resign').click();
  await button(page, 'Yes, resign').click();
  await headline(page, 'bob won');
  expect(await page.getByText('Loading the game').count()).toBe(0);
});

test("a kind's id does not restyle its page", async () => {
  const noughts = (await kindsWith('noughts')).at(-1);
  const { ada } = await start([], { kinds: [{ ...noughts, id: 'loading' }] });
  const { id } = await ada.createGame({ kind: 'loading', opponent: 'bob' });
  const page = await openGame(ada, id);
  expect(await page.locator('.game').isVisible()).toBe(true);
  expect(await page.locator('.game').evaluate((game) => getComputedStyle(game).position)).not.toBe(
    'fixed',
  );
});

describe.each(scripting)('with JavaScript: $javaScriptEnabled', (options) => {
  test('a kind for one has a Play button and a field for each option', async () => {
    const { ada } = await start(['guess']);
    const page = await openPageAs(ada, options);
    await page.goto('/');
    const card = region(page, 'Guess');
    await card.getByLabel('Highest number').fill('3');
    await card.getByLabel('Hints').uncheck();
    await card.getByLabel('Pace').selectOption('Very fast');
    await button(card, 'Play').click();
    expect(await card.getByRole('alert').innerText()).toMatch(/^Highest number must be/);
    await card.getByLabel('Highest number').fill('20');
    await button(card, 'Play').click();
    await page.getByText('Guess · highest number 20, hints: no, pace: very fast').waitFor();
    const [game] = (await ada.games()).games;
    expect(game.options).toEqual({ top: 20, hints: false, pace: 'very-fast' });
    if (!options.javaScriptEnabled) return;

    await alive(page);
    await page.getByLabel('Number').fill('7');
    await button(page, 'Guess').click();
    await headline(page, 'You won');
  });

  test('each seat of a new game goes to a user, the computer or a link', async () => {
    const { ada, cy } = await start(['highest', 'sudden']);
    const page = await openPageAs(ada, options);
    await page.goto('/');
    const form = region(page, 'New game');
    const select = (name: string) => form.getByRole('combobox', { name, exact: true });
    await form.getByText('More options').click();
    expect(await select('Players').count()).toBe(0);
    await select('Game').selectOption('Sudden');
    expect(await select('Opponent 2').innerText()).not.toContain('Computer');
    expect(await form.getByLabel('Rated').isVisible()).toBe(false);

    await select('Game').selectOption('Highest');
    await form.getByLabel('Rated').check();
    await select('Players').selectOption('5');
    expect(await form.getByLabel('Rated').isVisible()).toBe(false);
    expect(await select('Opponent 5').count()).toBe(0);
    await select('Opponent 1').selectOption('Someone I name…');
    await form.getByRole('textbox', { name: 'Username of opponent 1' }).fill('bob');
    await select('Opponent 2').selectOption('Computer: Random player');
    await button(form, 'Create game').click();
    await region(page, 'My games')
      .getByRole('link', { name: 'Highest with bob and Random player' })
      .click();
    await page.getByText('2 seats are still free.').waitFor();
    const [{ id }] = (await ada.games()).games;

    const guest = await openPageAs(cy, options);
    await guest.goto(`/games/${id}`);
    await button(guest, 'Take a seat').click();
    await guest.getByText('1 seat is still free.').waitFor();
    expect(await guest.getByText('to the computer').count()).toBe(0);
    await page.reload();
    await button(page, 'Random player').click();
    await region(page, 'Players').getByText('Random 2').waitFor();
    const { seats, status } = await ada.game(id);
    expect([status, ...seats.map(({ username }) => username)].join(' ')).toBe(
      'playing ada bob computer-easy cyd computer-easy',
    );
  });
});

test('play goes on without those who leave, to a shared win and a rematch', async () => {
  const time = new ManualTime();
  const { server, ada, bob, cy } = await start(['highest'], { time });
  const dee = await server.user('dee');
  const { id } = await ada.createGame({
    kind: 'highest',
    opponents: ['bob', 'cyd', 'dee'],
    clock: { seconds: 60 },
  });
  const [page, leaver] = await Promise.all([openGame(ada, id), openGame(cy, id)]);
  await button(page, 'Pick: number 3').click();
  await headline(page, 'Waiting for 3 players');
  await button(leaver, 'Decline').click();
  await leaver.getByText('Leave this game, which goes on without you?').waitFor();
  await button(leaver, 'Yes, decline').click();
  await leaver.getByText('You resigned, and the others play on.').waitFor();
  await headline(page, 'Waiting for bob and dee');
  await bob.act(id, pick(3));
  await time.pass(61_000);
  await region(page, 'Players').getByText('Out of time').waitFor();
  expect(await page.getByRole('log').innerText()).toMatch(/cyd resigned\..*dee ran out of time\./s);

  await bob.act(id, pick(1));
  await button(page, 'Pick: number 1').click();
  await headline(page, 'You and bob won');
  await headline(leaver, 'ada and bob won');
  expect(await page.title()).toContain('Highest: ada, bob and 2 others');
  await bob.rematch(id);
  await dee.rematch(id);
  await page.getByText('bob and dee offer a rematch.').waitFor();
  await button(page, 'Accept rematch').click();
  await page.getByText('Waiting for cyd to accept a rematch.').waitFor();
  await page.goto('/');
  expect(await gameRow(page, id).innerText()).toMatch(/with bob, cyd and dee\s+Shared win/);
});

test('a game that cannot go on without a player names the one who ended it', async () => {
  const { ada, bob, cy } = await start(['sudden']);
  const { id } = await ada.createGame({ kind: 'sudden', opponents: ['bob', 'cyd'] });
  const page = await openGame(ada, id);
  for (const player of [ada, bob]) await player.act(id, { type: 'add', number: 1 });
  await headline(page, "cyd's turn");
  expect(await button(page, 'Abort').count()).toBe(1);
  await cy.act(id, { type: 'add', number: 1 });
  await button(page, 'Resign').waitFor();
  await bob.act(id, { type: 'resign' });
  await headline(page, 'You and cyd won');
  expect(await page.locator('.game-banner').innerText()).toContain('bob resigned.');
});

test('eight players, their clocks and the top of the board fit a small phone', async () => {
  const { server, ada } = await start(['highest']);
  const names = [...'abcdefg'].map((letter) => letter.repeat(20));
  await Promise.all(names.map(server.user));
  const { id } = await ada.createGame({
    kind: 'highest',
    opponents: names,
    clock: { seconds: 600 },
  });
  const page = await openGame(ada, id, SMALL_PHONE);
  const clocks = await Promise.all(
    (await page.getByRole('timer').all()).map((each) => each.boundingBox()),
  );
  expect(clocks.filter(({ x, width }) => x + width <= 320)).toHaveLength(8);
  expect((await region(page, 'Board').boundingBox()).y).toBeLessThan(360);
  await expectAccessible(page);
});

test("six kinds all fit a phone's first screen", async () => {
  const { ada } = await start(['highest', 'noughts', 'guess']);
  for (let count = 0; count < 4; count++) await ada.createGame({ kind: 'noughts' });
  const page = await openPageAs(ada, { ...SMALL_PHONE, viewport: { width: 320, height: 568 } });
  await page.goto('/');
  const ways = [...(await page.locator('.kind-tiles a').all()), button(page, 'Start Game')];
  expect((await Promise.all(ways.map(textInSight))).map((text) => text?.trim())).toEqual([
    'Connect 4',
    'Battleship',
    'Highest',
    'Noughts',
    'Guess',
    'Start Game',
  ]);
  await expectAccessible(page);
});

test("a removed kind's games and tournaments are listed as unavailable", async () => {
  const { server, ada } = await start(['noughts']);
  const { id } = await ada.createGame({ kind: 'noughts', opponent: 'bob' });
  await ada.act(id, { type: 'mark', row: 1, column: 1 });
  const api = new TournamentClient(ada);
  const tournament = await api.create({ ...terms, kind: 'noughts' });
  await api.add(tournament.id, ['ada', 'bob']);
  await api.start(tournament.id);
  await server.stop();

  const { url } = await startServer({ database: server.database });
  const page = await openPageAs({ server: url, username: 'ada' }, { javaScriptEnabled: false });
  for (const path of ['/tournaments', `/tournaments/${tournament.id}`, '/users/ada', '/']) {
    expect((await page.goto(path)).status()).toBe(200);
    expect(await page.getByRole('main').innerText()).toContain('Unavailable');
    expect(await page.locator('a[href^="/games/"]').count()).toBe(0);
  }
  await button(page, 'Delete').click();
  await button(page, 'Yes, delete').click();
  await page.waitForURL('/#my-games');
  expect(await button(page, 'Delete').count()).toBe(0);
});
