import { expect, test } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import { makeClass } from '../support/classes.ts';
import { openGame } from '../support/game-page.ts';
import { playDrops } from '../support/games.ts';
import { startServer } from '../support/server.ts';
import { openSocket } from '../support/socket.ts';
import { ManualTime } from '../support/time.ts';
import { terms } from '../support/tournaments.ts';
import { button, region } from './site.ts';

test('an organiser sees programs connect and people come, and is warned of the rest', async () => {
  const time = new ManualTime();
  const server = await startServer({ time });
  const { teacher, students } = await makeClass(server, ['ada', 'bob']);
  const eve = await server.user('eve');
  const api = new TournamentClient(teacher);
  const { id } = await api.create(terms);
  await api.add(id, ['ada', 'bob', 'eve']);
  const page = await openPageAs(teacher);
  await page.goto(`/tournaments/${id}`);
  await page.getByText('No sign of ada, bob and eve.').waitFor();

  await openSocket(students[0]);
  const evesPage = await openPageAs(eve, { javaScriptEnabled: false });
  await evesPage.goto(`/tournaments/${id}`);
  await button(evesPage, 'I am here').click();
  await page.getByText('No sign of bob.').waitFor();
  await page.getByText('Here, but with no program connected: eve.').waitFor();
  expect(await region(page, '3 entrants').locator('.activity').allInnerTexts()).toEqual([
    'Program connected',
    'Never logged in',
    'Seen just now',
  ]);
  await expectAccessible(page);
});

test('a game that a program forfeits shows why, and how long each turn took', async () => {
  const time = new ManualTime();
  const server = await startServer({ time });
  const { teacher, students } = await makeClass(server, ['ada', 'bob']);
  const [ada, bob] = students;
  const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
  for (const [turn, ms] of [40, 2500, 75_000].entries()) {
    time.slip(ms);
    await playDrops(id, [students[turn % 2]], '4');
  }
  const page = await openGame(teacher, id);
  const output = `  File "bot.py", line 3, in choose\n<img src=x>${'long '.repeat(40)}`;
  const body = { reason: 'crash', message: 'KeyError: 7', output };
  await bob.call('POST', ['games', id, 'reports'], { body });
  await bob.act(id, { type: 'resign' });

  await page.getByText('bob’s program crashed').click();
  expect(await page.locator('.game-report pre').textContent()).toBe(output);
  const times = await page.locator('.game-moves small').allTextContents();
  expect(times).toEqual([' 40 ms', ' 2.5 s', ' 1:15']);
  await expectAccessible(page);
});
