import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { networkAddresses } from '../../src/server/addresses.ts';
import { slipLink } from '../../src/web/classes/slip-login.tsx';
import { qrShapeOf } from '../../src/web/qr-code.tsx';
import { expectAccessible, openPage } from '../support/browser.ts';
import { folderOf } from '../support/folders.ts';
import { SMALL_PHONE } from '../support/phone.ts';
import { serveParlour } from '../support/process.ts';
import { PASSWORD } from '../support/users.ts';
import { Guide } from './guide.ts';
import { button, region } from './site.ts';

const still = { reducedMotion: 'reduce' } as const;
const FIRST_NAMES = 'Ada Ben Cleo Dev Elif Finn Gia Hugo Inês Jun'.split(' ');
const LAST_NAMES =
  `Abara Berg Chen Dubois Eze Fox Gill Haas Ito Joshi Kaya Lund Mora Nagy Ochoa Park
  Quinn Rossi Sato Tran Uddin Vega Walsh Xu Young Zhou Kemp Lowe Marsh Novak Obi Pham Reed Shah
  Toth Usman Vogel Wood Yilmaz Zola`.split(/\s+/);

/** Forty students, as Canvas exports them. */
const LIST = [
  'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (9)',
  '    Points Possible,,,,,10.00',
  ...Array.from({ length: 40 }, (_, n) => {
    const [first, last] = [FIRST_NAMES[n % 10], LAST_NAMES[n]];
    return `"${last}, ${first}",${n + 1},00${n + 501},${`${first}.${last}`.toLowerCase()},9B,7`;
  }),
].join('\r\n');

/** A student's `choose()`, which wins some games: it makes the longest line, or blocks one. */
const GREEDY = `board, me = game["view"]["board"], game["seat"]
    cells = {(x, y): disc for y, row in enumerate(board) for x, disc in enumerate(row)}
    def worth(x):
        y = max(y for y in range(6) if board[y][x] is None)
        def run(seat, dx, dy):
            return next(n for n in range(7) if cells.get((x + dx + dx * n, y + dy + dy * n)) != seat)
        ways = [(1, 0), (0, 1), (1, 1), (1, -1)]
        mine, theirs = (max(run(s, a, b) + run(s, -a, -b) for a, b in ways) for s in (me, 1 - me))
        return mine > 2, theirs > 2, mine + theirs - abs(x - 3)
    return {"type": "drop", "column": 1 + max((x for x in range(7) if board[0][x] is None), key=worth)}`;

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

async function downloaded(page: Page, press: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return text(await download.createReadStream());
}

/** Downloads the starter, puts code at the top of `choose()`, and runs the page's command. */
async function runStarter(page: Page, token: string, code: string) {
  const command = await page.getByText('python3 connect_four.py').innerText();
  const [python, file, ...args] = command.replace('TOKEN', token).split(' ');
  const source = await downloaded(page, () => link(page, file).click());
  const folder = folderOf({ [file]: source.replace('def choose(game):\n', `$&    ${code}\n`) });
  const env = { ...process.env, no_proxy: '*' };
  const child = spawn(python, ['-I', '-S', join(folder, file), ...args], { env });
  onTestFinished(() => void child.kill());
  const output = { printed: '' };
  child.stdout.on('data', (more) => (output.printed += more));
  return output;
}

// The students come in by this computer's address on its network.
test.skipIf(networkAddresses().length === 0)(
  'a teacher follows docs/teaching.md from an empty folder to the end of term',
  async () => {
    const guide = new Guide('docs/teaching.md');
    const data = ['--data', folderOf()];
    const unreachable = await serveParlour(data);
    const desk = await openPage(unreachable.url, {
      ...still,
      viewport: { width: 860, height: 700 },
    });
    const heading = desk.locator('main header').first();
    const student = (username: string) => desk.locator('.roster li', { hasText: username });
    const openPhone = () => openPage(address, { ...still, ...SMALL_PHONE });
    let [address, classPage, marksPage, tournamentPage] = ['', '', '', ''];
    const pupils: { phone: Page; username: string; token: string }[] = [];
    let program = { printed: '' };
    let mark = 0;

    await guide.section('1. Start the server', async () => {
      const noAdmin = new RegExp(`${guide.code('There is no admin yet')}.* (http\\S+)\n`);
      await desk.goto((await unreachable.printed(noAdmin))[1]);
      await field(desk, 'Username').fill('ms.rivera');
      await field(desk, 'Password').fill(PASSWORD);
      await guide.press(desk, 'Sign up as the admin');
      await guide.press(desk, 'Classes');
      await field(desk, 'Name').fill('Computing 9B');
      await guide.press(desk, 'Create the class');
      await guide.see(desk, 'cannot reach this server');
      classPage = desk.url();

      await unreachable.kill('SIGINT');
      const flags = [...guide.code('--host 0.0.0.0').split(' '), '--port', new URL(classPage).port];
      const server = await serveParlour([...data, ...flags]);
      const friends = new RegExp(`${guide.code('Friends on your network can open')} (\\S+)\n`);
      [, address] = await server.printed(friends);
      await desk.reload();
      expect(await desk.getByText('cannot reach this server').count()).toBe(0);
    });

    await guide.section('2. Add your students', async () => {
      await guide.press(desk, 'Show the code to join');
      await guide.press(desk, 'Close joining');
      await guide.see(desk, 'Joining is closed');
      await desk.goto(classPage);
      await guide.press(desk, 'Add students from a list');
      await field(desk, 'Class list').setInputFiles(join(folderOf({ 'a.csv': LIST }), 'a.csv'));
      await guide.press(desk, 'Preview');
      await guide.see(desk, '41 rows: 40 new and 1 skipped');
      await guide.picture(desk, 'teaching/preview.png', heading, 568);
      await guide.press(desk, 'Add 40 students');
    });

    await guide.section('3. Hand out the slips', async () => {
      await guide.see(desk, 'Print 40 slips');
      const slips = desk.locator('.slip');
      await guide.picture(desk, 'teaching/slips.png', slips.first(), 200);
      for (const slip of [slips.nth(0), slips.nth(1)]) {
        const [origin, username, password, token] = await slip.locator('dd').allInnerTexts();
        const scanned = slipLink(address, { username, password });
        expect(origin).toBe(address);
        expect(await slip.locator('path').getAttribute('d')).toBe(qrShapeOf(scanned).path);
        const phone = await openPhone();
        await phone.goto(scanned);
        await button(phone, `Log in as ${username}`).click();
        pupils.push({ phone, username, token });
      }
      await guide.press(desk, 'All printed: stop showing them');
      await slips.first().waitFor({ state: 'detached' });
      await desk.goto(classPage);
      await guide.press(desk, 'New slip', student('cleo.chen'));
      await guide.see(desk, 'This replaces the old slip');
      await link(desk, 'Back to the class').click();
    });
    const [able, unlucky] = pupils;

    await guide.section('4. See who is there', async () => {
      await guide.see(able.phone, guide.code('python3 connect_four.py'));
      await expectAccessible(able.phone);
      program = await runStarter(able.phone, able.token, GREEDY);
      await guide.see(desk, '2 of 40 logged in so far · 1 program connected');
      await guide.picture(desk, 'teaching/class.png', region(desk, 'Students'), 283);

      await desk.context().setOffline(true);
      await guide.see(desk, 'The server cannot be reached');
      await desk.context().setOffline(false);
      await desk.getByRole('alert').waitFor({ state: 'detached' });
      await expectAccessible(desk);
    });

    await guide.section('5. Set an assignment', async () => {
      await guide.press(desk, 'New assignment');
      await field(desk, 'Name').fill('Lab 1');
      for (const level of ['Hard', 'Best']) await field(desk, level).uncheck();
      await field(desk, 'Games from each seat').fill('2');
      await desk.getByLabel('Deadline').fill(`${new Date().getFullYear() + 1}-06-30T17:00`);
      await guide.press(desk, 'Set the assignment');
      await guide.see(desk, '0 of 40 students submitted');
      marksPage = desk.url();
      for (const { phone } of pupils) {
        await phone.reload();
        await link(phone, 'Lab 1').click();
      }

      await guide.press(able.phone, 'Submit');
      await guide.see(able.phone, 'Finished');
      const results = () => program.printed.match(/won|drawn|lost/g) ?? [];
      await expect.poll(results).toHaveLength(8);
      const halves = results().map((result) => ['lost', 'drawn', 'won'].indexOf(result));
      mark = Number(((100 * halves.reduce((sum, each) => sum + each)) / 16).toFixed(1));
      expect(await able.phone.locator('.big-mark strong').innerText()).toBe(String(mark));
      await link(able.phone, /^Game 1/).click();
      await guide.see(able.phone, /\d ms$/);

      const { phone, token, username } = unlucky;
      await guide.press(phone, 'Submit');
      await guide.see(phone, 'program is not connected');
      await runStarter(phone, token, 'game["board"]');
      await guide.see(phone, /^Connected$/);
      expect(await phone.getByRole('alert').count()).toBe(0);
      await guide.press(phone, 'Submit');
      await guide.see(phone, 'What went wrong');
      await guide.press(phone, 'Stop this attempt');
      await button(phone, 'Stop it now').click();
      await desk.goto(classPage);
      await guide.press(desk, 'Last failure', student(username));
      await desk.getByText('program crashed').click();
      await guide.see(desk, "KeyError: 'board'");
    });

    await guide.section('6. Take the marks', async () => {
      await desk.goto(marksPage);
      await guide.see(desk, '2 of 40 students submitted');
      await guide.picture(desk, 'teaching/marks.png', heading, 452);
      await desk.goto(classPage);
      await guide.press(desk, 'Gradebook');
      const csv = await downloaded(desk, () => guide.press(desk, 'Download CSV'));
      const rows = csv.trim().split('\r\n');
      expect(rows).toHaveLength(41);
      expect(rows[0]).toBe('Student,ID,SIS User ID,SIS Login ID,Section,Lab 1');
      expect(rows).toContain(`"Abara, Ada",1,00501,${able.username},9B,${mark}`);
      expect(rows).toContain('"Chen, Cleo",3,00503,cleo.chen,9B,');
    });

    await guide.section('7. Hold a tournament', async () => {
      await guide.press(desk, 'Tournaments');
      await field(desk, 'Name').fill('Friday cup');
      await desk.getByLabel('Format').selectOption('swiss');
      await guide.press(desk, 'Create tournament');
      const code = await desk.locator('.code-poster-code').innerText();
      tournamentPage = desk.url();
      await desk.goto(classPage);
      await guide.press(desk, 'Enter 40 students');

      const visitor = await openPhone();
      await visitor.goto('/join');
      await field(visitor, 'Invitation code').fill(code);
      await button(visitor, 'Join').click();
      await field(visitor, 'Your name').fill('Stinky');
      await guide.press(visitor, 'Join the tournament');
      await guide.see(desk, /^41 entrants$/);
      await guide.see(desk, /No sign of .* and 26 others/);
      await guide.press(desk, 'Start the tournament');
      await guide.see(desk, /Round 1 of/);
    });

    await guide.section('8. Deal with a rude name', async () => {
      await desk.goto(tournamentPage);
      await desk.getByLabel('Remove an entrant').selectOption('Stinky (guest)');
      await guide.press(desk, 'Remove');
      await guide.see(desk, 'Removed. The tournament has 40 entrants');

      await desk.goto(classPage);
      await link(desk, 'Chen, Cleo').click();
      await field(desk, 'Username').fill('cleo');
      await guide.press(desk, 'Save');
      await guide.see(desk, /^cleo$/);

      await guide.press(desk, 'Admin');
      await field(desk, 'Part of a username').fill('stink');
      await guide.press(desk, 'Find');
      await desk.waitForURL(/search=stink/);
      await link(desk, 'Stinky (guest)').click();
      await field(desk, 'New name').fill('Sam');
      await guide.press(desk, 'Rename');
      await guide.see(desk, 'Renamed');
      await desk.goto(tournamentPage);
      expect(await desk.content()).not.toContain('Stinky');
    });

    await guide.section('9. End the term', async () => {
      await desk.goto(classPage);
      await guide.press(desk, 'Settings and end of term');
      for (const label of ['Export the students', 'Export the marks']) {
        expect(await downloaded(desk, () => guide.press(desk, label))).toContain('00540');
      }
      await guide.press(desk, 'Archive the class');
      await link(desk, 'Export, bring back or delete').click();
      await guide.press(desk, 'Delete the class');
      await guide.see(desk, '40 accounts');
      await desk.getByLabel('to confirm').fill('delete');
      await button(desk, 'Delete it for good').click();
      await guide.see(desk, 'None yet');
      await able.phone.goto('/classes');
      await button(able.phone, 'Log in').waitFor();
    });

    expect(guide.unfollowed).toEqual([]);
  },
  240_000,
);
