// Run by check-package. The kinds lie in a folder from which no package can be found.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parlour, serve, start } from './serve.js';

const outside = mkdtempSync(join(tmpdir(), 'kinds-'));
process.on('exit', () => rmSync(outside, { recursive: true }));
const run = (...args) => execFileSync(parlour, args, { cwd: outside, stdio: 'inherit' });
const [dice, fresh] = [join(outside, 'dice'), join(outside, 'my-game')];

cpSync('node_modules/parlour/examples/liars-dice', dice, { recursive: true });
run('check-kind', 'dice');
run('new-kind', 'my-game');
run('test-kind', 'my-game');
run('check-kind', 'my-game');

const dev = await start('dev', fresh, '--port', '0');
for (const path of ['/', '/page.js']) assert.ok((await globalThis.fetch(dev + path)).ok, path);

const { signUp } = await serve('--add-kind', dice, '--add-kind', fresh);
const people = [await signUp('ada'), await signUp('bob')];
const [{ client, get }] = people;

/** The people in the first seats take their first legal action, until the game ends. */
async function play(kind, opponents) {
  let game = await client.createGame({ kind, opponents });
  while (!game.result) {
    const person = game.seats[game.awaiting[0]].username.startsWith('computer-')
      ? null
      : people[game.awaiting[0]].client;
    if (person) await person.act(game.id, (await person.game(game.id)).legalActions[0]);
    else await client.events(game.id, { after: game.cursor, wait: 30 });
    game = await client.game(game.id);
  }
  assert.equal(game.result.reason, 'play');
  console.log(`The installed package played ${kind} to its end in ${game.turns} turns`);
  return game;
}

await play('my-game', ['computer-easy']);
const { id, outcomes, view } = await play('liars-dice', ['bob', 'computer-easy', 'computer-easy']);
assert.deepEqual(outcomes.toSorted(), ['lost', 'lost', 'lost', 'won']);
assert.ok(view.diceLeft[outcomes.indexOf('won')] > 0);

const page = await get(`/games/${id}`);
assert.match(page, /Last challenge/);
const boardFile = (extension) =>
  get(new RegExp(`/[\\w/-]*liars-dice[\\w/-]*\\.${extension}`).exec(page)[0]);
assert.match(await boardFile('js'), /Last challenge/);
assert.match(await boardFile('css'), /ld-tumble/);
process.exit(0);
