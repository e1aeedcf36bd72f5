import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from '../support/folders.ts';
import { runParlour, serveParlour } from '../support/process.ts';
import { signUp } from '../support/users.ts';

const page = readFileSync('docs/adding-a-kind.md', 'utf8');
const blocks = [...page.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, type, text]) => ({
  type,
  text,
}));

function patch(folder, diff) {
  const [, name, hunks] = /^--- (\S+)\n(.*)/s.exec(diff);
  let text = readFileSync(join(folder, name), 'utf8');
  for (const hunk of hunks.split('@@\n')) {
    const [before, after] = [/^\+.*\n/gm, /^-.*\n/gm].map((other) =>
      hunk.replace(other, '').replace(/^./gm, ''),
    );
    expect(text.split(before), before).toHaveLength(2);
    text = text.replace(before, () => after);
  }
  writeFileSync(join(folder, name), text);
}

test('the tutorial, followed step by step, puts a game online', async () => {
  const cwd = folderOf();
  const folder = join(cwd, 'lone-number');
  const run = (command) => runParlour(command.split(' ').slice(1), { cwd });
  let server;

  for (const [index, { type, text }] of blocks.entries()) {
    if (type === 'diff') patch(folder, text);
    else if (type === 'sh') {
      // The dev page has a browser test of its own.
      for (const command of text.match(/^parlour (?!dev).*/gm)) {
        const failure = blocks[index + 1]?.type === 'text' ? blocks[index + 1].text : '';
        if (command.startsWith('parlour serve')) {
          server = await serveParlour([...command.split(' ').slice(2), '--data', 'data'], {}, cwd);
        } else {
          expect(await run(command)).toMatchObject({ status: failure ? 1 : 0, stderr: failure });
        }
      }
    } else if (type !== 'text') writeFileSync(join(folder, /\w+[.\w]+/.exec(text)[0]), text);
  }
  expect(spawnSync('node_modules/.bin/tsc', ['-p', folder], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
  });

  const ada = await signUp(server.url, 'ada');
  const opponents = ['computer-easy', 'computer-easy'];
  const { id } = await ada.createGame({ kind: 'lone-number', opponents });
  const headers = { authorization: `Bearer ${ada.token}` };
  expect(await (await fetch(`${server.url}/games/${id}`, { headers })).text()).toContain(
    'class="lone"',
  );
  await ada.act(id, { type: 'choose', number: 2 });
  await expect.poll(async () => (await ada.game(id)).result?.reason).toBe('play');

  patch(
    folder,
    `--- rules.ts\n-      { type: 'ready', seat },\n+      { type: 'ready', seat, number },\n`,
  );
  expect((await run('parlour check-kind lone-number')).stderr).toContain('A secret leaks');
}, 300_000);
