// Whether memory stays flat while games and connections come and go at full speed.
import { Command } from 'commander';
import { itemAt, sum } from '../src/engine/lists.ts';
import { byLongPolls, overSocket } from './speed/followers.ts';
import { playRound } from './speed/measure.ts';
import { parlour } from './speed/parlour.ts';
import { countOption, nodeFlagsOption } from './support/flags.ts';
import { conclude, median, printTable } from './support/report.ts';
import { scratchPostgres, scratchSqlite } from './support/scratch.ts';

const ROWS = 10;

const { seconds, postgres, nodeFlags } = new Command('npx tsx bench/soak.ts')
  .addOption(countOption('--seconds <n>', 'how long to play', 600))
  .option('--postgres', 'use a throwaway PostgreSQL server')
  .addOption(nodeFlagsOption())
  .parse()
  .opts<{ seconds: number; postgres?: true; nodeFlags: string[] }>();

interface Sample {
  minute: number;
  moves: number;
  megabytes: number;
}

// A leak could be in either transport, so each game has a player on both.
const socket = overSocket({ keys: true });
const contender = await parlour(
  { connect: (seating) => (seating.seat === 0 ? socket : byLongPolls).connect(seating) },
  postgres ? await scratchPostgres() : scratchSqlite(),
);
const nodes = await contender.start(nodeFlags);

const samples: Sample[] = [];
const start = performance.now();
for (let moves = 0; performance.now() - start < seconds * 1000 || samples.length < ROWS;) {
  const { delays, megabytes } = await playRound(contender, nodes, 0);
  moves += delays.length;
  samples.push({ minute: (performance.now() - start) / 60_000, moves, megabytes });
}
await itemAt(nodes, 0).kill('SIGTERM');

printTable(
  Array.from({ length: ROWS }, (_, row) => {
    const part = samples.slice((row * samples.length) / ROWS, ((row + 1) * samples.length) / ROWS);
    const { minute, moves } = itemAt(part, part.length - 1);
    return {
      Minute: minute,
      Moves: moves,
      'Median MB': median(part.map(({ megabytes }) => megabytes)),
    };
  }),
);
const growth = slope(samples.slice(samples.length / 2));
conclude([{ name: 'MB a minute, in the second half', value: growth, atMost: 1 }]);

/** By least squares. */
function slope(points: Sample[]): number {
  const middle = sum(points.map(({ minute }) => minute)) / points.length;
  const rise = sum(points.map(({ minute, megabytes }) => (minute - middle) * megabytes));
  return rise / sum(points.map(({ minute }) => (minute - middle) ** 2));
}
