import { expect, test } from 'vitest';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import { discs, headline, openGame, startGame } from '../support/game-page.ts';
import { playDrops } from '../support/games.ts';

async function endedGame(columns: string) {
  const game = await startGame();
  await playDrops(game.id, [game.ada, game.bob], columns);
  return game;
}

test('a replay is stepped by buttons, arrow keys and the move list, and changes nothing', async () => {
  const { ada, id } = await endedGame('7171717');
  const before = await ada.game(id);
  const page = await openGame(ada, id);
  const press = (name: string) => page.getByRole('button', { name }).click();
  const shows = (turns: number) => expect.poll(() => discs(page)).toBe(turns);

  await press('Previous turn');
  await shows(6);
  await press('To the start');
  await shows(0);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowRight');
  await shows(1);
  await press('Next turn');
  await shows(2);
  await page.getByRole('link', { name: '5. Column 7' }).click();
  await shows(5);
  await page.getByRole('gridcell').first().click();
  await page.keyboard.press('ArrowLeft');
  await shows(4);
  expect(await page.getByRole('log').textContent()).toContain('Turn 4. bob dropped in column 1');
  await expectAccessible(page);

  await page.waitForURL('**?turn=4');
  await page.reload();
  await shows(4);
  await press('To the end');
  await shows(7);
  expect(await ada.game(id)).toEqual(before);
});

test('a link to a move works without JavaScript, and a mangled one shows the end', async () => {
  const { bob, id } = await endedGame('7171717');
  const page = await openPageAs(bob, { javaScriptEnabled: false });
  for (const [turn, shown] of [
    ['3', 3],
    ['0', 0],
    ['99', 7],
    ['-1', 7],
    ['3).', 7],
  ]) {
    await page.goto(`/games/${id}?turn=${turn}`);
    expect(await discs(page)).toBe(shown);
  }
  await page.getByRole('button', { name: 'Previous turn' }).click();
  await page.waitForURL('**?turn=6');
  expect(await discs(page)).toBe(6);
});

test('a review fills in from the last turn, and says what was given away or left unsolved', async () => {
  const { ada, id } = await endedGame('7171717');
  const page = await openGame(ada, id);
  // The real solver's answers for an opening depend on how much time the machine can spare.
  const solved = (seat: number, column: number, values: number[], gaveAway: string | null) => {
    const balance = seat === 0 ? values[column - 1] : -values[column - 1];
    return { solved: true, seat, column, values, gaveAway, balance };
  };
  const verdicts = [
    ...[7, 1, 7, 1, 7].map((column, turn) => ({ solved: false, seat: turn % 2, column })),
    solved(1, 1, [-18, -18, -18, -18, -18, -18, 2], 'win'),
    solved(0, 7, [-2, -18, -18, -18, -18, -18, 18], null),
  ];
  let finish = () => {};
  const finished = new Promise<void>((resolve) => (finish = resolve));
  await page.route('**/review?*', async (route) => {
    const after = Number(new URL(route.request().url()).searchParams.get('after'));
    const cursor = after === 0 ? 2 : await finished.then(() => 7);
    const lastFirst = verdicts.map((verdict, n) => ({ turn: n + 1, ...verdict })).reverse();
    await route.fulfill({ json: { verdicts: lastFirst.slice(after, cursor), cursor, turns: 7 } });
  });

  await page.getByRole('button', { name: 'Review the game' }).click();
  await page.getByRole('progressbar', { name: '2 of 7' }).waitFor();
  await page.getByRole('button', { name: 'Turn 6: bob gave away a win' }).click();
  await page.getByText('bob chose column 1, a loss in 1. Column 7 was a win in 18.').waitFor();
  expect(await discs(page)).toBe(5);
  await expectAccessible(page);

  await page.keyboard.press('ArrowLeft');
  await page.getByText('Turn 5 has not been worked out yet').waitFor();
  finish();
  await page.getByText('could not be solved within its time budget').waitFor();
  await page.getByText('5 early positions were past the time budget').waitFor();
  expect(await page.getByRole('progressbar').count()).toBe(0);
});

test("a drawn game says so, and the solver's value of each column stands above the board", async () => {
  const { ada, id } = await endedGame('547125662261271266215743771576315353334444');
  const page = await openGame(ada, id);
  await headline(page, 'Draw');
  await page.getByRole('button', { name: 'Review the game' }).click();
  await page.getByRole('button', { name: 'Previous turn' }).click();
  const values = page.getByRole('list', { name: 'The value of each column' }).getByRole('listitem');
  expect(await values.nth(3).textContent()).toBe('Column 4, played: 0 draw');
  expect(await values.nth(0).textContent()).toBe('Column 1: full');
});

test("on a short phone, the replay's controls leave Connect 4's bottom row in sight", async () => {
  const { ada, id } = await endedGame('7171717');
  const page = await openGame(ada, id, { viewport: { width: 360, height: 640 } });
  const { y, height } = await page.getByRole('grid').boundingBox();
  const controls = await page.getByRole('form', { name: 'Replay' }).boundingBox();
  expect(controls.y).toBeGreaterThanOrEqual(y + height);
});

test('on a phone, choosing a move from the list brings the board into sight', async () => {
  const { ada, id } = await endedGame('7171717');
  const page = await openGame(ada, id, { viewport: { width: 360, height: 400 } });
  await page.getByRole('link', { name: '5. Column 7' }).click();
  await expect.poll(() => discs(page)).toBe(5);
  expect((await page.getByRole('grid').boundingBox()).y).toBeGreaterThanOrEqual(0);
});
