import { expect, onTestFinished, test } from 'vitest';
import { playDrops } from '../support/games.ts';
import { outcomeOf, tally } from '../support/http.ts';
import { startPostgres } from '../support/postgres.js';
import { serveParlour } from '../support/process.ts';
import { signUp } from '../support/users.ts';

test('while PostgreSQL is down the answer is 503, and afterwards play goes on', async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const { url } = await serveParlour(['--database-url', postgres.url]);
  const health = async () => (await fetch(`${url}/healthz`)).status;
  const [ada, bob] = [await signUp(url, 'ada'), await signUp(url, 'bob')];
  const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
  await playDrops(id, [ada, bob], '44');

  postgres.stop();
  const calls = [ada.act(id, { type: 'drop', column: 1 }), ada.game(id), ada.games()];
  expect(await tally(calls)).toEqual({ '503 database-unavailable': 3 });
  expect(await health()).toBe(503);

  postgres.start();
  await expect.poll(health).toBe(200);
  expect(await outcomeOf(playDrops(id, [ada, bob], '35'))).toBe('ok');
  expect((await bob.game(id)).view.moves).toBe('4435');
});
