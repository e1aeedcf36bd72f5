import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInIds } from '../../src/cli/built-in.ts';
import { folderOf } from '../support/folders.ts';
import { runParlour, serveParlour } from '../support/process.ts';
import { signUp } from '../support/users.ts';

const fixture = (name) => readFileSync(`test/kinds/fixtures/${name}.ts`, 'utf8');
const cards = fixture('sealed-cards');
const edit = (file, from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));

test.each(builtInIds)('%s passes check-kind', async (id) => {
  const { status, stdout, stderr } = await runParlour([
    'check-kind',
    `src/kinds/${id}`,
    '--games',
    '12',
  ]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(id === 'connect-four' ? /It has no secrets/ : /Secrets held in \d+ pairs/);
});

test('check-kind fails a kind whose secrets nothing tests', async () => {
  const { status, stderr } = await runParlour(['check-kind', folderOf({ 'index.ts': cards })]);
  expect(status).toBe(1);
  expect(stderr).toContain('Give mayKnow in checks.ts');
});

test.each([
  [
    'computer',
    "export const computer = { choose: () => ({ type: 'bid', bid: 0 }) }",
    /computer's .* is refused/,
  ],
  ['board', 'export default { Component: ({ finalView }) => finalView?.score.total }', /total/],
])('check-kind fails a kind whose %s goes wrong in play', async (part, text, message) => {
  const folder = folderOf({
    'index.ts': cards.replace('rules: {', `${part}: new URL('./part.ts', import.meta.url), $&`),
    'checks.ts': fixture('sealed-cards.checks'),
    'part.ts': text,
  });
  const { status, stderr } = await runParlour(['check-kind', folder]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).toContain('To repeat it');
});

test('check-kind names the line that broke, and a command that repeats it', async () => {
  const flaw = 'if (top === 9) throw new Error("Nine");';
  const text = cards.replace('if (done.includes(seat))', `${flaw} $&`);
  const folder = folderOf({ 'cards.ts': text, 'cards.checks.ts': fixture('sealed-cards.checks') });
  const line = text.split('\n').findIndex((each) => each.includes(flaw)) + 1;
  const { status, stderr } = await runParlour(['check-kind', join(folder, 'cards.ts')]);
  expect(status).toBe(1);
  expect(stderr).toContain('It threw Error: Nine');
  expect(stderr).toContain(`at ${folder}/cards.ts:${line}\n`);
  const [, command] = /To repeat it: parlour (.*)/.exec(stderr);
  expect((await runParlour(command.split(' '))).stderr).toBe(stderr);
});

test('a new kind has types, a test that can fail, and passes check-kind', async () => {
  const folder = join(folderOf(), 'my-game');
  expect((await runParlour(['new-kind', folder])).stdout).toContain(`parlour test-kind ${folder}`);
  const tsc = () => spawnSync('node_modules/.bin/tsc', ['-p', folder], { encoding: 'utf8' }).stdout;
  expect((await runParlour(['check-kind', folder])).stdout).toMatch(/^My game passed/);
  expect(await runParlour(['test-kind', folder])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('pass 2'),
  });

  edit(join(folder, 'rules.test.ts'), '{ stones: 5 }', '{ stones: 6 }');
  const failed = await runParlour(['test-kind', folder]);
  expect(failed.status).toBe(1);
  expect(failed.stdout).toContain(`${folder}/rules.test.ts:9`);
  expect(failed.stdout).not.toContain('data:');

  // The only error is the one that is put in.
  edit(join(folder, 'board.tsx'), 'left: {view.stones}', 'left: {view.pebbles}');
  expect(tsc()).toMatch(/^\S+board\.tsx.*'pebbles' does not exist on type 'View'\.\n$/);
});

test.each([
  ['My Game', "the folder's name is the kind's id"],
  ['battleship', 'the id of a built-in kind'],
  ['full', 'the folder is not empty'],
  ['file', 'it is a file'],
])('new-kind refuses %s', async (name, reason) => {
  const folder = folderOf({ 'full/notes.txt': '', file: '' });
  const { status, stderr } = await runParlour(['new-kind', join(folder, name)]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual([
    'file',
    'full',
    'full/notes.txt',
  ]);
});

test('a broken kind stops the start with one line, before any data is made', async () => {
  const folder = folderOf({ 'index.ts': "import './rules.ts'", 'rules.ts': '\n\nnull.oops' });
  const { status, stderr } = await runParlour([
    'serve',
    '--data',
    join(folder, 'data'),
    '--add-kind',
    folder,
  ]);
  expect(status).toBe(1);
  expect(stderr).toBe(
    `parlour: Cannot load the kind in ${folder}/index.ts: Cannot read properties of null (reading 'oops') (${folder}/rules.ts:3)\n`,
  );
  expect(readdirSync(folder)).not.toContain('data');
});

test('serve hosts an installed package and a file, and hides a built-in kind', async () => {
  const folder = folderOf({
    'node_modules/@ada/cards/package.json': '{ "exports": "./game.ts" }',
    'node_modules/@ada/cards/game.ts': cards,
    'fragile.ts': cards
      .replace("id: 'sealed-cards'", "id: 'fragile'")
      .replace('if (done.includes(seat))', 'null.oops; $&'),
  });
  const kinds = [
    '--add-kind',
    '@ada/cards',
    '--add-kind',
    'fragile.ts',
    '--hide-kind',
    'battleship',
  ];
  const { url, child, output } = await serveParlour(['--data', 'data', ...kinds], {}, folder);
  const listed = await (await fetch(`${url}/api/kinds`)).text();
  expect([...listed.matchAll(/"id":"([\w-]+)"/g)].map(([, id]) => id)).toEqual([
    'connect-four',
    'treasure-hunt',
    'sealed-cards',
    'fragile',
  ]);

  const ada = await signUp(url, 'ada');
  const bid = async (kind) => ada.act((await ada.createGame({ kind })).id, { type: 'bid', bid: 1 });
  await bid('sealed-cards');
  await expect(bid('fragile')).rejects.toThrow();
  await expect.poll(() => output.stdout).toMatch(/fragile\.ts:\d+/);
  expect(output.stdout).not.toContain('data:text');

  for (const path of ['/changes', '/page.js', '/board.js']) {
    expect((await fetch(url + path)).status).toBe(404);
  }
  const parents = () =>
    execFileSync('ps', ['-A', '-o', 'ppid='], { encoding: 'utf8' }).split(/\s+/);
  await expect.poll(parents).not.toContain(String(child.pid));

  const removal = ['remove-user', 'ada', '--data', join(folder, 'data')];
  const removed = await runParlour([...removal, '--add-kind', join(folder, 'fragile.ts')]);
  expect(removed).toMatchObject({ status: 0, stdout: 'Removed ada\n' });
});
