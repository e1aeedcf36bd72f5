import { resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { builtInKinds } from '../../src/cli/built-in.ts';
import { loadKind } from '../../src/loader/load-kind.ts';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import { alive, headline } from '../support/game-page.ts';
import { startServer } from '../support/server.ts';
import { button, region } from './site.ts';

/** No hand comes twice, so that one found in the wrong place is a leak. From then on, only sixes. */
const firstRound = { ada: [1, 2, 4], bob: [2, 3, 5], cyd: [3, 4, 6], dee: [1, 4, 5] };
const secondRound = { ada: [1, 2, 6], bob: [1, 3, 5], dee: [2, 4, 6] };

/** A person's page, with all that has come to it. */
async function watched(user) {
  const page = await openPageAs(user, { reducedMotion: 'reduce' });
  const received = [];
  page.on('websocket', (socket) => socket.on('framereceived', (f) => received.push(f.payload)));
  // Read here, because a reload takes a response's body away from the test.
  await page.route(/\/games\b/, async (route) => {
    const response = await route.fetch();
    received.push(await response.text());
    await route.fulfill({ response });
  });
  onTestFinished(() => page.unrouteAll({ behavior: 'ignoreErrors' }));
  const everything = async () => {
    const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    return [...received, await page.content(), stored].join().replaceAll(' ', '');
  };
  return { name: user.username, page, everything };
}

async function expectOnlyOwnDice(people, hands) {
  for (const { name, everything } of people) {
    const text = await everything();
    const found = Object.keys(hands).filter((owner) => text.includes(hands[owner].join()));
    expect(found, `The dice that reached ${name}`).toEqual(name in hands ? [name] : []);
  }
}

async function press(page: Page, name: string) {
  await headline(page, 'Your turn');
  await button(page, name).click();
}

async function bid(page: Page, count: number, faces: string) {
  await headline(page, 'Your turn');
  await page.getByRole('radio', { name: faces }).check();
  await page.getByLabel('How many').selectOption(String(count));
  await press(page, `Bid ${count} ${faces}`);
}

const says = (page: Page, text: string) => page.locator('.game').getByText(text).first().waitFor();

test("four play Liar's Dice to the end and again, and none is sent another's dice", async () => {
  const rolls = [firstRound, secondRound].flatMap(Object.values).flat();
  const server = await startServer({
    kinds: [...(await builtInKinds()), await loadKind(resolve('examples/liars-dice/index.ts'))],
    random: (bound) => (bound === 6 ? (rolls.shift() ?? 6) - 1 : 0),
  });
  const people = [];
  for (const name of Object.keys(firstRound)) people.push(await watched(await server.user(name)));
  const pages = people.map(({ page }) => page);
  const [ada, bob, cyd, dee] = pages;

  await ada.goto('/');
  const form = region(ada, 'New game');
  await form.locator('[name=kind]').selectOption("Liar's Dice");
  await form.getByRole('combobox', { name: 'Players' }).selectOption('4');
  await form.getByText('More options').click();
  await form.getByLabel('Dice each').fill('3');
  await form.getByLabel('Ones are wild').uncheck();
  await button(form, 'Create game').click();
  await form.getByRole('link', { name: 'Open the board' }).click();
  await alive(ada);
  const link = await ada.getByLabel('Link to this game').inputValue();
  for (const page of [bob, cyd, dee]) {
    await page.goto(link);
    await alive(page);
    await page.getByRole('button', { name: /^Take (a|the) seat$/ }).click();
    await page.getByRole('img', { name: /^Dice: \d, \d, \d$/ }).waitFor();
    await alive(page);
  }

  // Ada bids by keyboard, and keeps the focus when the turn passes.
  await ada.getByRole('radio', { name: 'ones' }).press('ArrowRight');
  await ada.keyboard.press('Tab');
  await ada.keyboard.press('ArrowDown');
  await ada.keyboard.press('Tab');
  await ada.keyboard.press('Enter');
  await says(dee, 'ada bid 2 twos');
  await headline(ada, "bob's turn");
  expect(await ada.locator(':focus').innerText()).toBe('Bid 2 threes');
  await bid(bob, 3, 'fours');

  await bid(cyd, 3, 'sixes');
  await headline(cyd, "dee's turn");
  await button(cyd, 'Resign').click();
  await button(cyd, 'Yes, resign').click();
  await says(cyd, 'You resigned, and the others play on.');
  await says(ada, 'Rolled again without cyd.');
  await bid(dee, 3, 'twos');
  for (const page of pages) await says(page, 'bid 3 twos');
  await bob.reload();
  await alive(bob);
  await expectOnlyOwnDice(people, secondRound);

  await press(ada, 'Liar!');
  await says(bob, "ada challenged dee's 3 twos. There were 2. dee lost a die.");
  await says(dee, 'ada challenged your 3 twos. There were 2. You lost a die.');
  for (const page of pages) {
    for (const dice of Object.values(secondRound)) {
      const name = `Dice: ${dice.join(', ')}`;
      await region(page, 'Last challenge').getByRole('img', { name }).waitFor();
    }
  }
  await expectAccessible(ada);

  const bluff = async (bidder: Page, challenger: Page, diceLeft: number) => {
    for (const page of [bidder, challenger]) await says(page, `${diceLeft} dice in play`);
    await press(bidder, 'Bid 1 one');
    await press(challenger, 'Liar!');
  };
  for (const diceLeft of [8, 7]) await bluff(dee, ada, diceLeft);
  await says(dee, 'You are out, and the others play on.');
  expect(await button(dee, 'Liar!').or(button(dee, 'Resign')).count()).toBe(0);
  for (const diceLeft of [6, 5, 4]) await bluff(ada, bob, diceLeft);
  for (const page of pages) await headline(page, page === bob ? 'You won' : 'bob won');
  // Nobody challenged in the first round, so its dice were never shown.
  await expectOnlyOwnDice(people, firstRound);

  await button(cyd, 'Rematch').click();
  for (const page of [ada, bob]) await button(page, 'Accept rematch').click();
  await says(ada, 'Waiting for dee to accept a rematch.');
  await button(dee, 'Accept rematch').click();
  for (const page of pages) await says(page, '12 dice in play.');
  expect(new Set(pages.map((page) => page.url())).size).toBe(1);
  expect(ada.url()).not.toBe(link);
});
