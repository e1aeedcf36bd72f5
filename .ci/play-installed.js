// Run by check-package, in a project that has nothing but the installed package.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { parlour, serve } from './serve.js';

assert.equal(execFileSync(parlour, ['solve'], { input: '4\n', encoding: 'utf8' }), '4 -1\n');

const { signUp } = await serve();
const { client, get } = await signUp('ada');

const ships = ['aircraft carrier', 'battleship', 'submarine', 'destroyer', 'patrol boat'];
const players = {
  'connect-four': ({ board }) => ({ type: 'drop', column: board[0].indexOf(null) + 1 }),
  battleship({ phase, fleets: [{ length: placed }], shots: [{ length: fired }] }) {
    if (phase === 'shooting')
      return { type: 'fire', row: Math.floor(fired / 10) + 1, column: (fired % 10) + 1 };
    if (placed === ships.length) return { type: 'start' };
    return { type: 'place', ship: ships[placed], row: placed + 1, column: 1, facing: 'west' };
  },
  'treasure-hunt': ({ hint }) => hint?.action ?? { type: 'hint' },
};

for (const [kind, choose] of Object.entries(players)) {
  const opponent = kind === 'treasure-hunt' ? null : 'computer-best';
  let game = await client.createGame({ kind, opponent });
  while (!game.result) {
    const step = game.awaiting.includes(0)
      ? client.act(game.id, choose(game.view))
      : client.events(game.id, { after: game.cursor, wait: 30 });
    // The computer may start the battle first.
    await step.catch((error) => assert.equal(error.code, 'already-started'));
    game = await client.game(game.id);
  }
  assert.equal(game.result.reason, 'play');
  assert.ok((await client.review(game.id, { wait: 30 })).cursor > 0);
  for (const [asset] of (await get(`/games/${game.id}`)).matchAll(/\/assets\/[\w.-]+/g))
    await get(asset);
  console.log(`The installed package played ${kind} to its end in ${game.turns} turns`);
}
for (const path of ['/', '/docs', '/examples/connect_four.py']) await get(path);
process.exit(0);
