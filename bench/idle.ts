// What it costs to keep many sockets open, each following a game in which nobody moves.
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { itemAt, range } from '../src/engine/lists.ts';
import { overSocket } from './speed/followers.ts';
import { parlour } from './speed/parlour.ts';
import { TABLES } from './speed/wave.ts';
import { countOption, nodeFlagsOption } from './support/flags.ts';
import { conclude, printTable } from './support/report.ts';
import { scratchSqlite } from './support/scratch.ts';
import { cpuSeconds, megabytes } from './support/usage.ts';

const SETTLE_MS = 5000;

const { sockets, seconds, nodeFlags } = new Command('npx tsx bench/idle.ts')
  .addOption(countOption('--sockets <n>', 'two for each game', 10_000))
  .addOption(countOption('--seconds <n>', 'how long to watch; heartbeats are 25 s apart', 100))
  .addOption(nodeFlagsOption())
  .parse()
  .opts<{ sockets: number; seconds: number; nodeFlags: string[] }>();

const contender = await parlour(overSocket({ keys: true }), scratchSqlite());
const server = itemAt(await contender.start(nodeFlags), 0);
const before = megabytes(server.pid);

const failures: unknown[] = [];
const players = { see: () => undefined, fail: (error: unknown) => void failures.push(error) };
let games = 0;
await Promise.all(
  range(0, TABLES - 1).map(async (table) => {
    while (2 * games < sockets) {
      games += 1;
      await contender.open([server.url, server.url], table, players);
    }
  }),
);
await sleep(SETTLE_MS);

const [start, cpuAtStart] = [performance.now(), cpuSeconds([server.pid])];
const sizes: number[] = [];
while (sizes.length < seconds) sizes.push(await sleep(1000).then(() => megabytes(server.pid)));
const share = (cpuSeconds([server.pid]) - cpuAtStart) / ((performance.now() - start) / 1000);
const dropped = failures.length;
if (dropped > 0) console.error(failures[0]);
await server.kill('SIGTERM');

printTable([
  {
    Sockets: 2 * games,
    'MB with none': before,
    'MB at most': Math.max(...sizes),
    'MB at the end': itemAt(sizes, sizes.length - 1),
  },
]);
conclude([
  { name: 'Memory, MB', value: Math.max(...sizes), atMost: 400 },
  { name: 'Share of a core, %', value: 100 * share, atMost: 5 },
  { name: 'Sockets dropped or refused', value: dropped, atMost: 0 },
]);
