import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { expectAccessible, LAN_HOST, openPage, openPageAs } from '../support/browser.ts';
import { playDrops } from '../support/games.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';
import { button, gameRow, linkedGames, region, scripting, submitLogin, win } from './site.ts';

async function twoUsers(time?: ManualTime) {
  const server = await startServer({ time });
  return { server, ada: await server.user('ada_lovelace'), bob: await server.user('bob_marley') };
}

describe.each(scripting)('with JavaScript: $javaScriptEnabled', (options) => {
  test('a game is created with every option, and deleted', async () => {
    const { ada } = await twoUsers();
    const page = await openPageAs(ada, options);
    await page.goto('/');
    let loads = 0;
    page.on('load', () => loads++);

    const form = region(page, 'New game');
    await form.locator('[name=kind]').selectOption('Battleship');
    await form.getByRole('textbox', { name: 'Opponent' }).fill('<i>nobody</i>');
    await form.getByText('More options').click();
    await form.getByLabel('Who goes first').selectOption('My opponent');
    await form.locator('[name=clock]').selectOption('Custom…');
    await form.getByLabel('Time each').fill('14');
    await form.getByLabel('Unit').selectOption('days');
    await form.getByLabel('Seconds added').fill('30');
    await form.getByLabel('Size').fill('25');
    await form.getByLabel('Rated').check();
    await form.getByLabel('Public').check();
    await button(form, 'Create game').click();
    expect(await form.getByRole('alert').innerText()).toContain('no user named "<i>nobody</i>"');

    await form.getByRole('textbox', { name: 'Opponent' }).fill(' BOB_marley ');
    await button(form, 'Create game').click();
    await region(page, 'My games').getByText('Battleship against bob_marley').waitFor();
    expect((await ada.games()).games).toMatchObject([
      {
        kind: 'battleship',
        seats: [{ username: 'bob_marley' }, { username: 'ada_lovelace' }],
        clock: { seconds: 1_209_600, increment: 30 },
        options: { size: 25 },
        rated: true,
        public: true,
      },
    ]);

    await button(page, 'Delete').click();
    await page.getByText('Nothing in play').waitFor();
    expect((await ada.games()).games).toEqual([]);
    expect(loads === 0).toBe(options.javaScriptEnabled);
  });

  test('a challenge is declined, which aborts it', async () => {
    const { ada, bob } = await twoUsers();
    const { id } = await bob.createGame({ kind: 'connect-four', opponent: ada.username });
    await playDrops(id, [bob], '4');
    const page = await openPageAs(ada, options);
    await page.goto('/');
    await button(page, 'Decline').click();
    await gameRow(page, id).getByText('Aborted').waitFor();
    expect((await bob.game(id)).result).toEqual({ winner: null, reason: 'aborted' });
  });

  /** The home page, drawn before a rated game that it lists was begun. No news reaches it. */
  async function staleHome(creator: 'ada' | 'bob') {
    const { ada, bob } = await twoUsers();
    const players = creator === 'ada' ? [ada, bob] : [bob, ada];
    const terms = { kind: 'connect-four', opponent: players[1].username, rated: true } as const;
    const { id } = await players[0].createGame(terms);
    const page = await openPageAs(ada, options);
    await page.route(/\/api\/games\?/, (route) => route.abort());
    await page.goto('/');
    await playDrops(id, players, '44');
    return { page, status: async () => (await bob.game(id)).status };
  }

  test("a stale page's Decline is refused as too late", async () => {
    const { page, status } = await staleHome('bob');
    await button(page, 'Decline').click();
    await page.getByText('It is too late to decline that game').waitFor();
    expect(await status()).toBe('playing');
  });

  test("a stale page's Delete asks before it resigns a rated game", async () => {
    const { page, status } = await staleHome('ada');
    const question = options.javaScriptEnabled
      ? page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.message()))
      : page.getByText('Delete this game for everyone').innerText();
    await button(page, 'Delete').click();
    expect(await question).toContain('It is rated, so this resigns it first.');
    expect(await status()).toBe('playing');
  });

  test('ended games come a page at a time, below every unfinished one', async () => {
    const { ada } = await twoUsers();
    const { id: oldest } = await ada.createGame({ kind: 'connect-four' });
    const ended = [];
    while (ended.length < 22) {
      ended.unshift((await ada.createGame({ kind: 'treasure-hunt' })).id);
      await ada.act(ended[0], { type: 'resign' });
    }
    const page = await openPageAs(ada, options);
    await page.goto('/');
    expect(await linkedGames(page, 'My games')).toEqual([oldest, ...ended.slice(0, 20)]);
    await page.getByRole('link', { name: 'Older games' }).click();
    await page.getByRole('link', { name: 'Newest games' }).waitFor();
    expect(await linkedGames(page, 'My games')).toEqual([oldest, ...ended.slice(20)]);
  });

  test('one click starts a game against the computer', async () => {
    const { ada } = await twoUsers();
    const page = await openPageAs(ada, options);
    for (const [title, kind, level] of [
      ['Connect 4', 'connect-four', 'Easy'],
      ['Battleship', 'battleship', 'Best'],
    ]) {
      await page.goto('/');
      await button(region(page, title), level).click();
      await page.waitForURL('/games/*');
      expect(await ada.game(page.url().split('/')[4])).toMatchObject({
        kind,
        seats: [{ username: ada.username }, { username: `computer-${level.toLowerCase()}` }],
      });
    }
  });
});

test('someone who is not logged in sees turns, and no name, link or game id', async () => {
  const { server, ada, bob } = await twoUsers();
  const ids = [await win([ada, bob], 9), await win([bob, ada], 7)];
  ids.push((await ada.createGame({ kind: 'battleship', public: true })).id);
  const page = await openPage(server.url);
  const html = await (await page.goto('/'))?.text();

  for (const secret of [...ids, ada.username, bob.username, '/games/', '/users/', 'My Top 10']) {
    expect(html).not.toContain(secret);
  }
  expect(html).not.toContain('New game');
  expect(html).toMatch(/Welcome to Treasure Hunt, it's \d\d:\d\d:\d\d [^<]+ at the server!/);
  expect(await region(page, 'Connect 4 Top 10').locator('td').allInnerTexts()).toEqual(['7', '9']);
  await expectAccessible(page);
});

test.each([
  ['Start Game', false],
  ['Fair cave', true],
])('%s begins a hunt', async (name, fair) => {
  const { ada } = await twoUsers();
  const page = await openPageAs(ada, { javaScriptEnabled: false });
  await page.goto('/');
  await button(page, name).click();
  await page.waitForURL('/play_game*');
  expect((await ada.games()).games).toMatchObject([{ kind: 'treasure-hunt', options: { fair } }]);
});

test('each list holds its own games, in order, with only the controls that apply', async () => {
  const time = new ManualTime();
  const { server, ada, bob } = await twoUsers(time);
  const cy = await server.user('W'.repeat(40));
  const create = async (creator: typeof ada, more = {}) => {
    time.jump(1000);
    return (await creator.createGame({ kind: 'connect-four', ...more })).id;
  };
  const myTurn = await create(bob, { opponent: ada.username });
  await playDrops(myTurn, [bob, ada], '444');
  const theirTurn = await create(ada, { opponent: cy.username, seat: 1 });
  const challenge = await create(bob, { opponent: ada.username });
  const [slowWin, loss] = [await win([ada, bob], 9), await win([cy, ada], 7)];
  const watched = await create(bob, { opponent: cy.username });
  const offered = await create(bob, { public: true });
  await create(bob);
  await bob.createGame({ kind: 'treasure-hunt' });

  const page = await openPageAs(ada);
  await page.goto('/');
  const mine = [myTurn, challenge, theirTurn, loss, slowWin];
  expect(await linkedGames(page, 'My games')).toEqual(mine);
  const controls = mine.map((id) => gameRow(page, id).getByRole('button').allInnerTexts());
  expect(await Promise.all(controls)).toEqual([[], ['Decline'], ['Delete'], [], ['Delete']]);
  expect(await linkedGames(page, 'Open games')).toEqual([offered]);
  expect(await linkedGames(page, 'Games to watch')).toEqual([watched]);
  expect(await gameRow(page, watched).locator('strong').innerText()).toBe('In play');
  expect(await linkedGames(page, 'Connect 4 Top 10')).toEqual([slowWin, loss, slowWin]);
  expect(await page.locator('h3:has(+ table)').allInnerTexts()).toEqual([
    'Connect 4',
    'Battleship',
    'Treasure Hunt',
  ]);
  await page.getByText('More options').click();
  await expectAccessible(page);

  const refusals = ['/delete_game', '/decline_game'].map(async (path) =>
    (await page.request.post(path, { form: { id: myTurn } })).status(),
  );
  expect(await Promise.all(refusals)).toEqual([403, 409]);
  expect((await ada.game(myTurn)).status).toBe('playing');
});

test("other people's games stand below a short list of my own, and beside a long one", async () => {
  const { ada } = await twoUsers();
  const page = await openPageAs(ada);
  const sideOfOpenGames = async () => {
    await page.goto('/');
    const mine = await region(page, 'My games').boundingBox();
    return (await region(page, 'Open games').boundingBox()).x < mine.x + mine.width
      ? 'below'
      : 'beside';
  };
  expect(await sideOfOpenGames()).toBe('below');
  for (let count = 0; count < 4; count++) await ada.createGame({ kind: 'connect-four' });
  expect(await sideOfOpenGames()).toBe('beside');
});

test.each([
  { width: 360, height: 740 },
  { width: 320, height: 568 },
])('the first screen of $width x $height leads to my turns and to each game', async (viewport) => {
  const { server, ada, bob } = await twoUsers();
  await ada.createGame({ kind: 'battleship', opponent: bob.username });
  for (let count = 0; count < 4; count++) await ada.createGame({ kind: 'connect-four' });
  const firstScreen = (page: Page) =>
    page.locator('main :is(a, button):visible').evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { top, bottom, right } = control.getBoundingClientRect();
          return top >= 0 && bottom <= innerHeight && right <= innerWidth;
        })
        .map((control) => control.textContent),
    );
  const ways = ['Play Connect 4', 'Play Battleship', 'Start Game'];

  const guest = await openPage(server.url, { viewport });
  await guest.goto('/');
  expect(await firstScreen(guest)).toEqual(expect.arrayContaining(ways));

  const page = await openPageAs(ada, { viewport });
  await page.goto('/');
  await button(page, 'Start Game').click();
  await page.waitForURL('/play_game*');
  await ada.act((await ada.games({ kind: 'treasure-hunt' })).games[0], { type: 'resign' });
  await page.reload();
  await button(page, 'Restart Game').click();
  await page.waitForURL('/');
  expect(await firstScreen(page)).toEqual(
    expect.arrayContaining([...ways, 'Your turn in 5 games', 'Battleship bob_marley']),
  );
  await page.getByRole('link', { name: 'Play Battleship' }).click();
  expect(await firstScreen(page)).toEqual(expect.arrayContaining(['Easy', 'Quick play']));
  await expectAccessible(page);
});

test('deleting a played game asks first, and takes it out of the tables', async () => {
  const { ada, bob } = await twoUsers();
  const id = await win([ada, bob]);
  const page = await openPageAs(ada);
  await page.goto('/');
  page.once('dialog', (dialog) => void dialog.dismiss());
  await button(page, 'Delete').click();
  expect((await ada.game(id)).status).toBe('ended');

  page.once('dialog', (dialog) => void dialog.accept());
  await button(page, 'Delete').click();
  await expect.poll(() => page.locator(`a[href="/games/${id}"]`).count()).toBe(0);
});

test('without JavaScript, deleting a played game asks first on a page of its own', async () => {
  const { ada, bob } = await twoUsers();
  const { id } = await ada.createGame({
    kind: 'connect-four',
    opponent: bob.username,
    rated: true,
  });
  await playDrops(id, [ada, bob], '44');
  const page = await openPageAs(ada, { javaScriptEnabled: false });
  await page.goto('/');
  await button(page, 'Delete').click();
  await page.getByText('It is rated, so this resigns it first.').waitFor();
  await page.getByRole('link', { name: 'Keep it' }).click();
  expect((await ada.game(id)).status).toBe('playing');

  await button(page, 'Delete').click();
  await button(page, 'Yes, delete').click();
  await page.getByText('Nothing in play').waitFor();
  expect((await ada.games()).games).toEqual([]);
});

test('the page that asks before a deletion is accessible', async () => {
  const { ada, bob } = await twoUsers();
  await win([ada, bob]);
  const page = await openPageAs(ada);
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('/');
  await button(page, 'Delete').click();
  await button(page, 'Yes, delete').waitFor();
  await expectAccessible(page);
});

test("an open game's link is copied over plain HTTP", async () => {
  const { server, ada } = await twoUsers();
  const origin = server.url.replace('127.0.0.1', LAN_HOST);
  const page = await openPage(origin);
  await page.goto('/login');
  await submitLogin(page, 'Log in', ada.username);
  await page.waitForURL('/');
  await button(page, 'Create game').click();
  await button(page, 'Copy').click();

  const elsewhere = page.getByRole('textbox', { name: 'Opponent', exact: true });
  await elsewhere.press('ControlOrMeta+v');
  const [{ id }] = (await ada.games()).games;
  expect(await elsewhere.inputValue()).toBe(`${origin}/games/${id}`);
});

test.each(['open', 'blocked'])('the page stays current with sockets %s', async (sockets) => {
  const { ada, bob } = await twoUsers();
  const page = await openPageAs(ada);
  // Without the look around, only news can bring a change.
  await page.addInitScript('window.setInterval = () => 0');
  if (sockets === 'blocked') await page.routeWebSocket('**/api/live', (socket) => socket.close());
  await page.goto('/');
  await page.getByRole('textbox', { name: 'Opponent' }).fill('half typ');

  const { id } = await bob.createGame({ kind: 'connect-four', opponent: ada.username });
  await gameRow(page, id).getByText('New challenge').waitFor();
  await playDrops(id, [bob], '4');
  await gameRow(page, id).getByText('Your turn').waitFor();
  await expect.poll(() => page.title()).toMatch(/^\(1\) /);
  await bob.deleteGame(id);
  await page.getByText('Nothing in play').waitFor();
  expect(await page.getByRole('textbox', { name: 'Opponent' }).inputValue()).toBe('half typ');
});

test("other people's games turn up without news", async () => {
  const { ada, bob } = await twoUsers();
  const page = await openPageAs(ada);
  await page.routeWebSocket('**/api/live', () => undefined);
  await page.clock.install();
  const lookedOnce = page.waitForResponse('**/api/games?*kind=battleship*');
  await page.goto('/');
  await lookedOnce;
  const { id } = await bob.createGame({ kind: 'battleship', public: true });
  await page.clock.fastForward(10_000);
  await expect.poll(() => linkedGames(page, 'Open games')).toEqual([id]);
});
