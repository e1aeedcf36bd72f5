import type { Page, WebSocketRoute } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import {
  blockSockets,
  cell,
  discs,
  drop,
  headline,
  openGame,
  setHidden,
  startGame,
  visitGame,
} from '../support/game-page.ts';
import { playDrops } from '../support/games.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';

test('with sockets blocked, long polls carry only the difference', async () => {
  const { ada, bob, id } = await startGame();
  const page = await openPageAs(bob);
  await blockSockets(page);
  const polled: number[] = [];
  await page.route('**/events?*', async (route) => {
    const response = await route.fetch({ timeout: 0 }).catch(() => null);
    if (!response) return;
    polled.push(...(await response.json()).events.map(({ seq }: { seq: number }) => seq));
    await route.fulfill({ response });
  });
  await visitGame(page, id);

  for (const column of [7, 7, 7]) {
    await ada.act(id, { type: 'drop', column });
    await drop(page, 1);
    await headline(page, "ada's turn");
  }
  await ada.act(id, { type: 'drop', column: 7 });
  await headline(page, 'ada won');
  expect(polled).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(await page.getByText('Connection lost').count()).toBe(0);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('with sockets blocked, a rematch offered between two polls is soon shown', async () => {
  const { ada, bob, id } = await startGame();
  await playDrops(id, [ada, bob], '1212121');
  const page = await openPageAs(bob);
  await blockSockets(page);
  const waits: number[] = [];
  await page.route(/wait=[1-9]/, async (route) => {
    waits.push(Number(new URL(route.request().url()).searchParams.get('wait')));
    await ada.rematch(id);
    await route.continue();
  });
  await visitGame(page, id);
  await page.getByText('ada offers a rematch').waitFor();
  expect(waits[0]).toBe(2);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test.each(['open', 'blocked'])(
  'ten tabs stay live and an eleventh page loads, with sockets %s',
  async (sockets) => {
    const { ada, bob, id: eleventh } = await startGame();
    const front = await openPageAs(bob);
    if (sockets === 'blocked') await blockSockets(front);
    const tabs = [];
    const held = new Set<object>();
    for (let count = 0; count < 10; count++) {
      const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
      const page = await front.context().newPage();
      page.on('request', (sent) => /wait=[1-9]/.test(sent.url()) && held.add(sent));
      page.on('requestfinished', (sent) => held.delete(sent));
      page.on('requestfailed', (sent) => held.delete(sent));
      await setHidden(await visitGame(page, id), true);
      tabs.push({ id, page });
    }
    // Sooner than a held poll would end by itself.
    await expect.poll(() => held.size, { timeout: 10_000 }).toBe(0);

    await visitGame(front, eleventh);
    for (const { id } of tabs) await ada.act(id, { type: 'drop', column: 4 });
    for (const { page } of tabs) await cell(page, 4, 6, 'red').waitFor();
    expect(held.size).toBe(0);
  },
);

test('a drop whose answer is lost is sent again under the same key, and counts once', async () => {
  const { ada, bob, id } = await startGame();
  const page = await openGame(ada, id);
  const keys: string[] = [];
  await page.route('**/actions?*', async (route) => {
    const response = await route.fetch();
    if (keys.push(route.request().headers()['idempotency-key']) > 1) {
      return route.fulfill({ response });
    }
    // With the turn back, a retry that was not recognised would be accepted.
    await bob.act(id, { type: 'drop', column: 1 });
    await route.abort();
  });

  const answered = page.waitForResponse('**/actions?*');
  await drop(page, 4);
  await answered;
  await cell(page, 1, 6, 'yellow').waitFor();
  expect(keys).toEqual([expect.any(String), keys[0]]);
  expect((await ada.game(id)).view).toMatchObject({ moves: '41' });
});

test('a drop made while offline is sent when the network returns', async () => {
  const { ada, id } = await startGame();
  const page = await openGame(ada, id);
  await page.context().setOffline(true);
  await drop(page, 4);
  await page.getByText('Your move will be sent when it returns').waitFor();
  await page.context().setOffline(false);
  await headline(page, "bob's turn");
  expect((await ada.game(id)).view).toMatchObject({ moves: '4' });
});

test('the page says that the server is down, and carries on once it is back', async () => {
  const { server, ada, bob, id } = await startGame();
  await playDrops(id, [ada, bob], '44');
  const page = await openGame(bob, id);
  await server.stop();
  await page.getByText('Connection lost').waitFor();
  await server.startAgain();
  await ada.act(id, { type: 'drop', column: 3 });
  await headline(page, 'Your turn');
  await page.getByText('Connection lost').waitFor({ state: 'detached' });
  expect(await discs(page)).toBe(3);
});

test('a socket that stops answering pings is replaced', async () => {
  const { ada, bob, id } = await startGame();
  const page = await openPageAs(bob);
  await page.clock.install();
  const sockets: WebSocketRoute[] = [];
  const unanswered: string[] = [];
  await page.routeWebSocket('**/api/live', (socket) => {
    if (sockets.push(socket) > 1) socket.connectToServer();
    else socket.onMessage((frame) => unanswered.push(JSON.parse(String(frame)).type));
  });
  await visitGame(page, id);
  await expect.poll(() => unanswered).toEqual(['follow']);
  await ada.act(id, { type: 'drop', column: 4 });

  await page.clock.fastForward(15_000);
  await expect.poll(() => unanswered).toEqual(['follow', 'ping']);
  await page.clock.fastForward(10_000);
  await headline(page, 'Your turn');
  await expect.poll(() => sockets.length).toBeGreaterThan(1);
});

function recordAlerts(page: Page) {
  return page.addInitScript(`
    window.alerts = [];
    window.Notification = class {
      static permission = 'default';
      static requestPermission() { this.permission = 'granted'; }
      constructor(title) { alerts.push(title); }
      close() {}
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { alerts.push('note'); start.call(this, at); };
  `);
}

test('my turn in a background tab changes the title and icon, with alerts only if allowed', async () => {
  const { ada, bob, id } = await startGame();
  const page = await openPageAs(bob);
  await recordAlerts(page);
  await visitGame(page, id);
  const tab = async () => [
    await page.title(),
    await page.locator('link[rel=icon]').evaluate((link: HTMLLinkElement) => link.href),
  ];
  const usual = await tab();
  const turnInBackground = async () => {
    await setHidden(page, true);
    await ada.act(id, { type: 'drop', column: 4 });
    await headline(page, 'Your turn');
    return page.evaluate('alerts.splice(0)');
  };

  expect(await turnInBackground()).toEqual([]);
  expect(await tab()).toEqual([`● Your turn · ${usual[0]}`, expect.stringMatching(/^data:/)]);
  await setHidden(page, false);
  expect(await tab()).toEqual(usual);

  await page.getByRole('checkbox', { name: 'Sound and notify' }).check();
  await page.evaluate('alerts.splice(0)');
  await drop(page, 1);
  await headline(page, "ada's turn");
  expect(await turnInBackground()).toEqual(['note', 'note', 'Your turn']);
});

test('a game with a clock that begins in a background tab sounds the alert', async () => {
  const { ada, id } = await startGame({ clock: { seconds: 600 } });
  const page = await openPageAs(ada);
  await recordAlerts(page);
  await page.addInitScript(`
    localStorage.setItem('parlour:alerts', 'on');
    Object.defineProperty(document, 'hidden', { value: true });
  `);
  await visitGame(page, id);
  await expect.poll(() => page.evaluate('alerts')).toEqual(['note', 'note']);
});

test.each([
  ['off', []],
  ['on', ['note', 'note']],
])('my own low clock is marked, and announced once, with alerts %s', async (choice, sounds) => {
  const time = new ManualTime();
  const terms = { clock: { seconds: 60, increment: 5 } };
  const { ada, bob, id } = await startGame(terms, await startServer({ time }));
  await playDrops(id, [ada, bob], '44');
  const page = await openPageAs(ada, { viewport: { width: 360, height: 740 } });
  await recordAlerts(page);
  await page.addInitScript(`
    localStorage.setItem('parlour:alerts', '${choice}');
    Notification.permission = 'granted';
  `);
  await page.clock.install();
  await visitGame(page, id);
  const marked = () => page.locator('.game-players li:has-text("hurry") a').allTextContents();
  const heard = () => page.getByRole('log').getByText('Low on time').allTextContents();
  const board = await page.getByRole('grid').boundingBox();
  expect(await marked()).toEqual([]);

  await time.pass(52_000);
  await page.clock.fastForward(50_000);
  await expect.poll(marked).toEqual(['ada']);
  await expect.poll(heard).toEqual([expect.stringMatching(/You have \d+ seconds left/)]);
  expect(await page.getByRole('grid').boundingBox()).toEqual(board);
  await expectAccessible(page);

  await drop(page, 1);
  await headline(page, "bob's turn");
  await page.clock.fastForward(55_000);
  await page.locator('.game-clock[data-running][data-low]').waitFor();
  expect(await marked()).toEqual([]);

  await bob.act(id, { type: 'drop', column: 1 });
  await headline(page, 'Your turn');
  await page.clock.fastForward(5000);
  await expect.poll(marked).toEqual(['ada']);
  await drop(page, 2);
  await headline(page, "bob's turn");
  expect(await heard()).toHaveLength(1);
  expect(await page.evaluate('alerts')).toEqual(sounds);
});
