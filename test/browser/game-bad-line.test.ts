import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import type { NewGame } from '../../src/protocol/game.ts';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import {
  alive,
  blockSockets,
  cell,
  discs,
  drop,
  headline,
  openGame,
  startGame,
  visitGame,
} from '../support/game-page.ts';
import { playDrops } from '../support/games.ts';
import { startProxy } from '../support/proxy.ts';
import { button } from './site.ts';

interface Setting {
  terms?: Partial<NewGame>;
  prepare?: (page: Page) => Promise<unknown>;
}

/** bob's phone, on a bad line to a game of Connect 4 in which these columns have been played. */
async function onBadLine(columns: string, { terms, prepare }: Setting = {}) {
  const game = await startGame(terms);
  const { server, ada, bob, id } = game;
  await playDrops(id, [ada, bob], columns);
  const line = await startProxy(server.url);
  const viewport = { width: 360, height: 740 };
  const phone = await openPageAs({ server: line.url, username: 'bob' }, { viewport });
  await prepare?.(phone);
  await visitGame(phone, id);
  const isFollowing = async () => (await ada.events(id, { summary: true })).summary.present;
  if (terms?.opponent !== null) await expect.poll(isFollowing).toContain(1);
  const moves = async () => (await ada.game(id)).view.moves;
  const result = async () => (await ada.game(id)).result;
  return { ...game, line, phone, moves, result };
}

const says = (page: Page, text: string) => page.locator('.game-notices').getByText(text).waitFor();
const notices = (page: Page) => page.locator('.game-notices :is(.notice, .error)').allInnerTexts();
const NOT_PLAYED = 'Your move was not played';
const WAITS = 'Your move will be sent when it returns';

async function confirm(page: Page, verb: string) {
  await button(page, verb).click();
  await button(page, `Yes, ${verb.toLowerCase()}`).click();
}

/** Leaves the page while the line is bad, and comes back when it is good. */
async function reopen({ phone, line, id }, meanwhile?: () => Promise<unknown>) {
  await phone.goto('about:blank');
  line.cut();
  await meanwhile?.();
  line.mend();
  await visitGame(phone, id);
}

test('a move that waited while a laptop played is not played later, and the phone says so', async () => {
  const { ada, bob, id, line, phone, moves } = await onBadLine('4');
  const laptop = await openGame(bob, id);
  line.cut();
  await drop(phone, 3);
  await says(phone, WAITS);
  await drop(laptop, 3);
  await headline(laptop, "ada's turn");
  await ada.act(id, { type: 'drop', column: 5 });
  line.mend();

  await says(phone, NOT_PLAYED);
  await cell(phone, 5, 6, 'red').waitFor();
  expect([await moves(), await discs(phone)]).toEqual(['435', 3]);
  await expectAccessible(phone);

  // It outlasts further turns, since nobody may have looked yet.
  await playDrops(id, [bob, ada], '11');
  await cell(phone, 1, 5, 'red').waitFor();
  await says(phone, NOT_PLAYED);
  await button(phone, 'OK').click();
  await expect.poll(() => notices(phone)).toEqual([]);
});

test.each(['open', 'blocked'])(
  'when all its connections go silent, a move is sent again and the reply comes, with sockets %s',
  async (sockets) => {
    const prepare = sockets === 'blocked' ? blockSockets : undefined;
    const { ada, id, line, phone, moves } = await onBadLine('4', { prepare });
    // As many idle connections as a browser keeps, each of which could swallow an attempt.
    await phone.evaluate(
      (probes) => Promise.all(probes.map((n) => fetch(`/healthz?${n}`).then((r) => r.text()))),
      range(1, 12),
    );
    let attempts = 0;
    phone.on('request', (request) => request.url().includes('/actions') && attempts++);
    line.silenceOpen();
    await drop(phone, 3);
    await says(phone, 'Sending your move');
    await expect.poll(moves).toBe('43');
    expect(attempts).toBeLessThanOrEqual(3);

    await ada.act(id, { type: 'drop', column: 5 });
    // Sooner than the socket's pulse, or a poll's wait, would end.
    await cell(phone, 5, 6, 'red').waitFor({ timeout: 12_000 });
    await headline(phone, 'Your turn');
  },
);

test('a silent request gets a notice and is sent again within 3 s', async () => {
  const { line, phone } = await onBadLine('4', { prepare: (page) => page.clock.install() });
  const keys: string[] = [];
  phone.on('request', (request) => {
    if (request.url().includes('/actions')) keys.push(request.headers()['idempotency-key']);
  });
  await phone.clock.pauseAt(Date.now() + 600_000);
  line.silence();
  await cell(phone, 3, 1).click();
  await phone.clock.runFor(2500);
  await says(phone, WAITS);
  await phone.clock.runFor(499);
  await expect.poll(() => keys).toEqual([expect.any(String), keys[0]]);
});

test('on a line too slow for any answer to be in time, a move is played once', async () => {
  const { line, phone, moves } = await onBadLine('4');
  line.delay(1300);
  await drop(phone, 3);
  await says(phone, 'Your move was played');
  await headline(phone, "ada's turn");
  expect(await moves()).toBe('43');
});

test('with a clock, a socket that dies between moves is soon replaced', async () => {
  const { ada, id, line, phone } = await onBadLine('', { terms: { clock: { seconds: 600 } } });
  line.silenceOpen();
  await ada.act(id, { type: 'drop', column: 4 });
  await cell(phone, 4, 6, 'red').waitFor({ timeout: 20_000 });
  expect(await discs(phone)).toBe(1);
});

test('a move that waits is sent after a reload, and only then forgotten', async () => {
  const game = await onBadLine('4');
  const { line, phone, moves } = game;
  line.cut();
  await drop(phone, 3);
  await says(phone, WAITS);
  await reopen(game);
  await says(phone, 'Your move was played');
  await headline(phone, "ada's turn");
  expect(await moves()).toBe('43');
  expect(await phone.evaluate('Object.keys(localStorage).join()')).not.toContain('waiting');
});

test('after a reload, a move whose answer was lost is said to have been played', async () => {
  const game = await onBadLine('4');
  const { ada, id, line, phone, moves } = game;
  line.loseAnswers();
  await drop(phone, 3);
  await expect.poll(moves).toBe('43');
  await reopen(game, () => ada.act(id, { type: 'drop', column: 5 }));
  await says(phone, 'Your move was played');
  expect([await moves(), await discs(phone)]).toEqual(['435', 3]);
});

test.each([
  ['moved on', { type: 'drop', column: 1 }, '41'],
  ['ended', { type: 'resign' }, '4'],
])('after a reload, a move is not played if the game has %s', async (since, action, played) => {
  const game = await onBadLine('4');
  const { bob, id, line, phone, moves } = game;
  line.cut();
  await drop(phone, 3);
  await reopen(game, () => bob.act(id, action));
  await says(phone, `${NOT_PLAYED}: the game had ${since}.`);
  expect([await moves(), await discs(phone)]).toEqual([played, played.length]);
});

test('a move that waited, and then breaks a rule, is said not to have been played', async () => {
  const game = await onBadLine('1111112');
  game.line.cut();
  await drop(game.phone, 1);
  await reopen(game);
  await says(game.phone, `${NOT_PLAYED}. Column 1 is full`);
  expect(await game.moves()).toBe('1111112');
});

test('a move so old that its key may be forgotten is not said to be unplayed', async () => {
  const game = await onBadLine('4');
  const { bob, id, line, phone } = game;
  line.cut();
  await drop(phone, 3);
  await phone.clock.setSystemTime(Date.now() + 2 * 86_400_000);
  await reopen(game, () => bob.act(id, { type: 'drop', column: 3 }));
  await expect.poll(() => notices(phone)).toEqual([expect.stringContaining('The board shows')]);
});

test('a resignation confirmed while a move waits is sent', async () => {
  const { line, phone, result } = await onBadLine('444');
  line.cut();
  await drop(phone, 3);
  await confirm(phone, 'Resign');
  await says(phone, 'Your resignation will be sent');
  line.mend();
  await headline(phone, 'ada won');
  expect(await result()).toEqual({ winner: 0, reason: 'resignation' });
});

test("a resignation that waits holds through the opponent's turn", async () => {
  const { ada, id, line, phone, result } = await onBadLine('44');
  line.cut();
  await confirm(phone, 'Resign');
  await says(phone, 'Your resignation will be sent');
  await ada.act(id, { type: 'drop', column: 1 });
  line.mend();
  await headline(phone, 'ada won');
  expect(await result()).toEqual({ winner: 0, reason: 'resignation' });
});

test('a resignation left waiting lapses once its player has played on', async () => {
  const game = await onBadLine('44');
  const { ada, bob, id, line, phone, result } = game;
  line.cut();
  await confirm(phone, 'Resign');
  await reopen(game, () => playDrops(id, [ada, bob], '123'));
  await says(phone, 'You have not resigned');
  expect(await result()).toBeNull();
});

test('a Decline that waits still declines after the first turn', async () => {
  const { ada, id, line, phone, result } = await onBadLine('', { terms: { rated: true } });
  line.cut();
  await confirm(phone, 'Decline');
  await ada.act(id, { type: 'drop', column: 4 });
  line.mend();
  await headline(phone, 'Game aborted');
  expect(await result()).toEqual({ winner: null, reason: 'aborted' });
});

test('a Decline that waits never becomes a resignation', async () => {
  const { ada, bob, id, line, phone, result } = await onBadLine('', { terms: { rated: true } });
  line.cut();
  await confirm(phone, 'Decline');
  await playDrops(id, [ada, bob], '44');
  line.mend();
  await says(phone, 'The game goes on');
  expect(await result()).toBeNull();
});

test('the question about aborting goes when a turn makes the game count', async () => {
  const { ada, bob, id } = await startGame();
  await ada.act(id, { type: 'drop', column: 4 });
  const page = await openGame(ada, id);
  await button(page, 'Abort').click();
  await bob.act(id, { type: 'drop', column: 4 });
  await headline(page, 'Your turn');
  expect(await page.locator('.game-actions button').allTextContents()).toEqual(['Resign']);
});

test('a seat is taken, and a rematch offered, over connections that have gone silent', async () => {
  const { ada, id, line, phone } = await onBadLine('', { terms: { opponent: null } });
  line.silenceOpen();
  await button(phone, 'Take the seat').click();
  await headline(phone, 'Waiting for ada');
  await ada.act(id, { type: 'resign' });
  await button(phone, 'Rematch').waitFor();
  line.silenceOpen();
  await button(phone, 'Rematch').click();
  await phone.getByText('Waiting for ada to accept').waitFor();
  expect((await ada.game(id)).rematchOffers).toEqual([1]);
});

test('a rematch offer that nothing answers is given up, with a word', async () => {
  const { line, phone } = await onBadLine('1212121', { prepare: (page) => page.clock.install() });
  line.silence();
  await button(phone, 'Rematch').click();
  await phone.clock.runFor(8000);
  await expect.poll(() => notices(phone)).toContain('The server could not be reached. Try again.');
});

test("a request for the game's events that is never answered is made again", async () => {
  const { ada, bob, id } = await startGame();
  await ada.act(id, { type: 'drop', column: 4 });
  const page = await openPageAs(bob);
  await page.route('**/events?*', () => undefined, { times: 1 });
  await page.goto(`/games/${id}`);
  await alive(page);
  await drop(page, 4);
  await headline(page, "ada's turn");
  expect(await discs(page)).toBe(2);
});
