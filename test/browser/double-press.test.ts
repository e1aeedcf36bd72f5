import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { openPage, openPageAs } from '../support/browser.ts';
import { alive } from '../support/game-page.ts';
import { playDrops } from '../support/games.ts';
import { kindsWith } from '../support/outside-kinds.ts';
import type { Row } from '../support/presses.ts';
import { startWithRoutes } from '../support/routes.ts';
import type { TestServer } from '../support/server.ts';
import { startTable } from '../support/table.ts';
import { button, scripting } from './site.ts';

/** Every form and button that changes something, from one file for each area. */
const areas = import.meta.glob<Record<string, Row>>('./presses/*.ts', {
  eager: true,
  import: 'rows',
});
const rows = Object.values(areas).flatMap((area) => Object.entries(area));

/** Holds back the answers to the browser's changes, as a slow line would, until `release`. */
function holdAnswers({ app }: TestServer) {
  const held: { method: string; path: string; send: () => void }[] = [];
  let isHolding = true;
  app.server.prependListener('request', ({ method, url, headers }, response) => {
    if (method === 'GET' || headers.authorization) return;
    const end = response.end.bind(response);
    response.end = (...args) => {
      held.push({ method, path: url, send: () => end(...args) });
      return isHolding ? response : end(...args);
    };
  });
  const release = () => {
    isHolding = false;
    for (const { send } of held) send();
  };
  return { held, release };
}

/**
 * Clicks at the control's place, whatever is there by then. The page's guards are timed by
 * animations, which stand still from now on, so every click is quick however busy the machine is.
 */
async function aimAt(page: Page, control: Locator) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  await setAnimationRate(page, 0);
  return () => page.mouse.click(x + width / 2, y + height / 2);
}

async function setAnimationRate(page: Page, playbackRate: number) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Animation.enable');
  await devTools.send('Animation.setPlaybackRate', { playbackRate });
}

describe.each(scripting)('with JavaScript: $javaScriptEnabled', (options) => {
  const mode = options.javaScriptEnabled ? 'with JavaScript' : 'without JavaScript';
  const applicable = rows.filter(([, { only = mode }]) => only === mode);

  test.each(applicable)(
    '%s counts once',
    async (name, { form, kinds = [], loggedOut, prepare }) => {
      const table = await startTable(
        {},
        { random: seededRandom(1), kinds: await kindsWith(...kinds) },
      );
      const { server, ada } = table;
      const settings = { ...options, reducedMotion: 'reduce' } as const;
      const page = await (loggedOut ? openPage(server.url, settings) : openPageAs(ada, settings));
      if (options.javaScriptEnabled) await page.clock.setFixedTime(Date.now());
      const { control, says, stored } = await prepare({ ...table, page });
      const click = await aimAt(page, control);
      const { held, release } = holdAnswers(server);
      const expectStoredOnce = async () => {
        if (stored) await expect.poll(stored[0]).toEqual(stored[1]);
        expect(await page.locator('.error').allInnerTexts()).toEqual([]);
        expect(await page.title()).not.toMatch(/did not work|Not found/);
      };
      const expectDoneOnce = async () => {
        await page.getByText(says).filter({ visible: true }).first().waitFor();
        await page.waitForLoadState();
        await expectStoredOnce();
      };

      // A second click before the answer has come, and a third once it is on the screen.
      await click();
      if (form) await expect.poll(() => held.length).toBe(1);
      const isPosted = form && !held[0].path.startsWith('/api/');
      const loaded = isPosted && !options.javaScriptEnabled && page.waitForEvent('load');
      await click();
      if (!options.javaScriptEnabled) {
        await expect.poll(() => held.length).toBe(2);
        expect(held[1].path).toMatch(
          new RegExp(`^${form.split(' ')[0].replace(/:\w+/g, '[\\w-]+')}(\\?.*)?$`),
        );
      }
      release();
      await loaded;
      await expectDoneOnce();
      // A seek renews itself. Its button is now Cancel, so a press that got through would be a DELETE.
      const isSeeking = name === 'Quick play' && options.javaScriptEnabled;
      const presses = () => held.filter(({ method }) => !isSeeking || method === 'DELETE').length;
      const [address, sent] = [page.url(), presses()];
      await click();
      await expectDoneOnce();
      expect([page.url(), presses()]).toEqual([address, sent]);

      // With a script, leaving the page is how a seek is cancelled.
      if (isSeeking) return;
      await page.reload();
      await expectStoredOnce();
    },
  );

  test('a click in the same place is held off for over 300 ms, and then counts', async () => {
    const { ada } = await startTable();
    await ada.createGame({ kind: 'connect-four', opponent: 'eve' });
    const page = await openPageAs(ada, options);
    await page.goto('/#my-games');
    await button(page, 'Delete').first().hover();
    const began = performance.now();
    await button(page, 'Delete').first().click();
    await page.getByText('Your turn in 1 game').waitFor();
    await button(page, 'Delete').click();
    expect(performance.now() - began).toBeGreaterThan(400);
    await page.getByText('Nothing in play').waitFor();
  });
});

test('every form has a row in the table', async () => {
  const { routes, ada, subjectFor } = await startWithRoutes();
  const refusal = await fetch(`${ada.server}/tournaments/${await subjectFor('tournaments')}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${ada.token}` },
    body: new URLSearchParams({ intent: 'none' }),
  });
  const intents = /intent must be one of: ([^<]+)/.exec(await refusal.text())[1].split(', ');
  const forms = routes
    .filter(({ method, url }) => method !== 'GET' && !url.startsWith('/api/'))
    .flatMap(({ url }) => (url === '/tournaments/:id' ? intents.map((i) => `${url} ${i}`) : url));
  expect(new Set(rows.flatMap(([, { form }]) => form ?? []))).toEqual(new Set(forms));
});

test('Enter pressed twice creates one game, and other values make another at once', async () => {
  const { ada } = await startTable();
  const page = await openPageAs(ada);
  await page.goto('/');
  await aimAt(page, button(page, 'Create game'));
  const opponent = page.getByRole('textbox', { name: 'Opponent', exact: true });
  await opponent.press('Enter');
  await page.getByText('Game created').waitFor();
  await opponent.press('Enter');
  await opponent.fill('eve');
  await opponent.press('Enter');
  await page.getByText('Connect 4 against eve').waitFor();
  expect((await ada.games()).games).toHaveLength(3);
});

test('a held or second Enter does not press the button that Rematch turns into', async () => {
  const { ada, bob, id } = await startTable();
  await playDrops(id, [ada, bob], '1212121');
  const page = await openPageAs(ada);
  await page.goto(`/games/${id}`);
  await alive(page);
  const withdrawals = [];
  page.on('request', (request) => request.method() === 'DELETE' && withdrawals.push(request));
  await setAnimationRate(page, 0);
  await button(page, 'Rematch').focus();
  await page.keyboard.down('Enter');
  await button(page, 'Withdraw the offer').waitFor();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  expect([(await ada.game(id)).rematchOffers, withdrawals]).toEqual([[0], []]);

  await setAnimationRate(page, 1);
  await page.evaluate('document.body.animate(null, 600).finished.then(() => null)');
  await page.keyboard.press('Enter');
  await button(page, 'Rematch').waitFor();
});

test('a replay is stepped through at any speed', async () => {
  const { ada, bob, id } = await startTable();
  await playDrops(id, [ada, bob], '1212121');
  const page = await openPageAs(ada);
  await page.goto(`/games/${id}`);
  await alive(page);
  const click = await aimAt(page, button(page, 'Previous turn'));
  for (let step = 0; step < 5; step++) await click();
  await expect.poll(() => page.getByRole('slider').inputValue()).toBe('2');
});
