// Whether start-up, pages and lists are as quick with a long history as with a short one.
import { Command } from 'commander';
import { builtInKinds } from '../src/cli/built-in.ts';
import { openDatabase } from '../src/cli/database.ts';
import { itemAt } from '../src/engine/lists.ts';
import { fill } from './history/fill.ts';
import { countOption, nodeFlagsOption } from './support/flags.ts';
import { conclude, median, printTable, type Target } from './support/report.ts';
import { scratchPostgres, scratchSqlite } from './support/scratch.ts';
import { newPlayers, startParlour } from './support/server.ts';
import { fetchText } from './support/wire.ts';

const STARTS = 3;
const [WARM_UPS, TRIES] = [5, 21];

const { games, postgres, nodeFlags } = new Command('npx tsx bench/history.ts')
  .addOption(countOption('--games <n>', 'in the large history; the small has a tenth', 1_000_000))
  .option('--postgres', 'use a throwaway PostgreSQL server')
  .addOption(nodeFlagsOption())
  .parse()
  .opts<{ games: number; postgres?: true; nodeFlags: string[] }>();

/** The numbers of the two users who ask: one with a quarter of all games, and one like any other. */
const askers = { regular: 0, ordinary: 1, guest: -1 };
const filters = ['', 'user=player0'].flatMap((user) =>
  ['', 'kind=battleship'].flatMap((kind) =>
    ['', 'status=open', 'status=playing', 'status=ended'].map((status) =>
      [user, kind, status].filter(Boolean).join('&'),
    ),
  ),
);
/** MIDDLE stands for a cursor halfway through the history. */
const requests: [keyof typeof askers, string][] = [
  ['guest', '/'],
  ['ordinary', '/'],
  ['regular', '/'],
  ['regular', '/?before=MIDDLE'],
  ['ordinary', '/users/player1'],
  ['ordinary', '/users/player0'],
  ['ordinary', '/leaderboard'],
  ...[...filters, 'user=player1', 'before=MIDDLE', 'user=player0&before=MIDDLE'].map(
    (query): ['ordinary', string] => ['ordinary', `/api/games?${query}`],
  ),
  ['regular', '/api/turns'],
  ...(await builtInKinds()).map(({ id: kind }): ['guest', string] => [
    'guest',
    `/api/scores?kind=${kind}`,
  ]),
  ['ordinary', '/api/scores'],
  ['regular', '/api/scores?user=player0'],
];

interface History {
  size: number;
  flags: string[];
  tokens: string[];
}

async function makeHistory(size: number): Promise<History> {
  console.error(`Storing ${size.toLocaleString('en-GB')} games`);
  const { flags, place } = postgres ? await scratchPostgres() : scratchSqlite();
  const tokens = await newPlayers(flags, 2);
  const database = await openDatabase(place);
  await fill(database.driver, size);
  await database.close();
  return { size, flags: [...flags, '--no-rate-limit'], tokens };
}

const histories = [await makeHistory(Math.ceil(games / 10)), await makeHistory(games)];

/** The median ms of some work on each history, which take it in turns. */
async function time(
  tries: number,
  work: (history: History, index: number) => Promise<unknown>,
): Promise<number[]> {
  const times = histories.map((): number[] => []);
  for (let tried = 0; tried < tries; tried++) {
    for (const [index, history] of histories.entries()) {
      const start = performance.now();
      await work(history, index);
      itemAt(times, index).push(performance.now() - start);
    }
  }
  return times.map(median);
}

const startUp = await time(STARTS, async ({ flags }) => {
  const server = await startParlour(flags);
  await fetchText(server, '/healthz');
  await server.kill();
});
const results = [{ name: 'Start-up', times: startUp, limit: 2000 }];

const servers = await Promise.all(histories.map(({ flags }) => startParlour(flags, nodeFlags)));
for (const [asker, path] of requests) {
  const ask = ({ size, tokens }: History, index: number): Promise<string> => {
    const caller = { url: itemAt(servers, index).url, token: tokens[askers[asker]] };
    return fetchText(caller, path.replace('MIDDLE', String(Math.floor(size / 2))));
  };
  await time(WARM_UPS, ask);
  results.push({ name: `${path} (${asker})`, times: await time(TRIES, ask), limit: 20 });
}
await Promise.all(servers.map((server) => server.kill('SIGTERM')));

const growthOf = (times: number[]): number => itemAt(times, 1) / itemAt(times, 0);
printTable(
  results.map(({ name, times }) => ({
    Request: name,
    ...Object.fromEntries(
      histories.map(({ size }, n) => [`ms with ${size.toLocaleString('en-GB')}`, itemAt(times, n)]),
    ),
    Ratio: growthOf(times),
  })),
);

const slowness = results.map(({ name, times, limit }) => ({
  name: `${name}, ms`,
  value: Math.max(...times),
  atMost: limit,
}));
const growth = results.map(({ name, times }) => ({
  name: `${name}, ratio`,
  value: growthOf(times),
  atMost: 1.5,
}));
conclude([itemAt(slowness, 0), ...worstOf(slowness.slice(1)), ...worstOf(growth)]);

/** Every one that is missed or, if none is, the nearest. */
function worstOf(targets: (Target & { atMost: number })[]): Target[] {
  const sorted = targets.toSorted((a, b) => b.value - a.value);
  return sorted.filter(({ value, atMost }, rank) => rank === 0 || value > atMost);
}
