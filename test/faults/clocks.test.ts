// With real time, since what is tested is how real time is counted. No test here depends on speed.
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { sqliteFile } from '../../src/cli/database.ts';
import { emptyDatabase, postgres } from '../support/database.ts';
import { playDrops } from '../support/games.ts';
import { outcomeOf } from '../support/http.ts';
import { serveParlour } from '../support/process.ts';
import { reconnect, signUp } from '../support/users.ts';

const BANK_MS = 60_000;
const TROUBLE_MS = 3000;
const drop = { type: 'drop', column: 4 } as const;

/** A game in which ada's bank is running. */
async function runningGame(url: string) {
  const [ada, bob] = [await signUp(url, 'ada'), await signUp(url, 'bob')];
  const clock = { seconds: BANK_MS / 1000 };
  const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob', clock });
  await playDrops(id, [ada, bob], '44');
  const spent = async () => {
    const [first, second] = (await bob.game(id)).clock.remaining;
    return 2 * BANK_MS - first - second;
  };
  /** How much of the real time that `spell` takes is charged to neither player. */
  const forgiven = async (spell: () => Promise<unknown>) => {
    const start = performance.now();
    const before = await spent();
    await spell();
    const charged = (await spent()) - before;
    return performance.now() - start - charged;
  };
  return { ada, bob, id, spent, forgiven };
}

async function pauseWhileMoving({ child }, move: () => Promise<unknown>) {
  child.kill('SIGSTOP');
  const moving = outcomeOf(move());
  await sleep(TROUBLE_MS);
  child.kill('SIGCONT');
  expect(await moving).toBe('ok');
}

test('a clock runs, but not while the server is paused', async () => {
  const server = await serveParlour((await emptyDatabase()).flags);
  const { ada, id, spent, forgiven } = await runningGame(server.url);
  await expect.poll(spent).toBeGreaterThan(500);
  const pause = () => pauseWhileMoving(server, () => ada.act(id, drop));
  expect(await forgiven(pause)).toBeGreaterThan(TROUBLE_MS - 150);
});

test.skipIf(postgres)(
  "while another connection holds SQLite's write lock, only writes wait, and clocks stand",
  async () => {
    const database = await emptyDatabase();
    const { url } = await serveParlour(database.flags);
    const { ada, bob, id, forgiven } = await runningGame(url);
    const other = new Sqlite(sqliteFile(database));
    onTestFinished(() => void other.close());

    const lock = async () => {
      other.exec('begin immediate');
      const moving = outcomeOf(ada.act(id, drop));
      await sleep(TROUBLE_MS / 2);
      // A server that waited on its main thread would answer these only by failing the move.
      expect((await fetch(`${url}/examples/connect_four.py`)).status).toBe(200);
      expect((await bob.game(id)).view.moves).toBe('44');
      other.exec('rollback');
      expect(await moving).toBe('ok');
    };
    expect(await forgiven(lock)).toBeGreaterThan(TROUBLE_MS / 2 - 500);
  },
);

test.runIf(postgres)('clocks stand on every node while one is paused', async () => {
  const { flags } = await emptyDatabase();
  const [first, second] = await Promise.all([serveParlour(flags), serveParlour(flags)]);
  const { ada, id, spent, forgiven } = await runningGame(first.url);
  await expect.poll(spent).toBeGreaterThan(1000);
  const pause = () => pauseWhileMoving(second, () => reconnect(ada, second.url).act(id, drop));
  expect(await forgiven(pause)).toBeGreaterThan(TROUBLE_MS - 750);
});

test.runIf(postgres)("no game's clock notices a node whose date is a minute fast", async () => {
  const { flags } = await emptyDatabase();
  const fast = 'const{now}=Date;Date.now=()=>now()+60000';
  const [right, wrong] = await Promise.all([
    serveParlour(flags),
    serveParlour(flags, { NODE_OPTIONS: `--import=data:text/javascript,${fast}` }),
  ]);
  const { ada, bob, id, spent, forgiven } = await runningGame(right.url);
  await expect.poll(spent).toBeGreaterThan(1000);
  const play = () => playDrops(id, [reconnect(ada, wrong.url), bob], '3355');
  // Nobody is charged more than the time that really passed, but for the delay of a beat.
  expect(await forgiven(play)).toBeGreaterThan(-1000);
  const [third, fourth] = (await bob.events(id, { after: 2 })).events.map(({ at }) => at);
  expect(Date.parse(third) - Date.parse(fourth)).toBeGreaterThan(30_000);
});
