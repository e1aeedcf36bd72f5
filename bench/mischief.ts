// One user does the worst that the limits allow, in one way after another, while two others play.
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { Scene } from './mischief/scene.ts';
import { type Way, ways } from './mischief/ways.ts';
import { countOption, nodeFlagsOption } from './support/flags.ts';
import { playBeside } from './support/play-beside.ts';
import { conclude, median, percentile, printTable, type Target } from './support/report.ts';
import { scratchSqlite } from './support/scratch.ts';
import { newPlayers, startParlour } from './support/server.ts';
import { cpuSeconds, megabytes } from './support/usage.ts';

const TARGET_MS = 100;
const TARGET_MEGABYTES = 1000;

const { only, seconds, nodeFlags } = new Command('npx tsx bench/mischief.ts')
  .addOption(new Option('--only <ways...>', 'run just these').choices(Object.keys(ways)))
  .addOption(countOption('--seconds <n>', 'how long each way lasts', 15))
  .addOption(nodeFlagsOption())
  .parse()
  .opts<{ only?: string[]; seconds: number; nodeFlags: string[] }>();

/** The ms that each move of the two took. */
async function timeMoves(url: string, tokens: string[]): Promise<number[]> {
  const stop = await playBeside(url, tokens);
  await sleep(seconds * 1000);
  return stop();
}

async function measure(name: string, way: Way): Promise<Record<string, string | number>> {
  const { flags } = scratchSqlite();
  const tokens = await newPlayers(flags, 4);
  const unlimited = await startParlour([...flags, '--no-rate-limit']);
  const ids = (await way.prepare?.(new Scene(unlimited.url, tokens))) ?? [];
  await unlimited.kill('SIGTERM');

  const server = await startParlour(flags, nodeFlags);
  const scene = new Scene(server.url, tokens);
  const [start, cpuAtStart] = [performance.now(), cpuSeconds([server.pid])];
  const sizes: number[] = [];
  const waits: number[] = [];
  const { ask } = way;
  const background = Promise.all([
    way.spoil(scene, ids),
    scene.loop(1, () => sleep(250).then(() => sizes.push(megabytes(server.pid)))),
    ask && scene.loop(1, async () => waits.push(await sleep(1000).then(() => ask.time(scene)))),
  ]);
  const moves = await timeMoves(server.url, tokens.slice(2));
  const cores = (cpuSeconds([server.pid]) - cpuAtStart) / ((performance.now() - start) / 1000);
  scene.end();
  await server.kill('SIGTERM');
  await background;

  const half = Math.ceil(sizes.length / 2);
  targets.push(
    { name: `${name}: p99 ms`, value: percentile(moves, 99), atMost: TARGET_MS },
    { name: `${name}: MB`, value: Math.max(...sizes), atMost: TARGET_MEGABYTES },
  );
  return {
    Way: name,
    Served: scene.served,
    Refused: scene.refused,
    Cores: cores,
    Moves: moves.length,
    'Median ms': median(moves),
    'p99 ms': percentile(moves, 99),
    'Most ms': Math.max(...moves),
    'MB, first half': Math.max(...sizes.slice(0, half)),
    'MB, second half': Math.max(...sizes.slice(half)),
    "Another user's wait": ask ? `${ask.what}: ${Math.round(median(waits))} ms` : '',
  };
}

const targets: Target[] = [];
const rows: Record<string, string | number>[] = [];
for (const [name, way] of Object.entries(ways)) {
  if (only?.includes(name) ?? true) rows.push(await measure(name, way));
}
printTable(rows);
conclude(targets);
