// Counts the shots that each Battleship level needs, and times them.
import { Command } from 'commander';
import { itemAt, range, sum } from '../src/engine/lists.ts';
import { type Random, seededRandom } from '../src/engine/random.ts';
import { aim } from '../src/kinds/battleship/computer/aim.ts';
import { countingGunner, hideFleet, sink } from '../src/kinds/battleship/computer/testing.ts';
import { cellsOf, type Fleet, randomFleet } from '../src/kinds/battleship/fleet.ts';
import { type Level, levels } from '../src/engine/computer.ts';
import { countOption } from './support/flags.ts';

const { games } = new Command('npx tsx bench/gunner.ts')
  .addOption(
    countOption('--games <n>', 'for the first figure; most others play a tenth', 20_000, {
      least: 20,
    }),
  )
  .parse()
  .opts<{ games: number }>();
/** For every figure but the first. */
const fewerGames = Math.ceil(games / 10);

type Deal = (random: Random) => Fleet;
const anyFleet: Deal = (random) => randomFleet(10, random);

/** Every ship lies wholly along an edge. Its berth is drawn again until it does. */
function edgeFleet(random: Random): Fleet {
  const onEdge = (line: number): boolean => line === 1 || line === 10;
  const fleet = range(0, 4).map((n) => {
    for (;;) {
      const placement = itemAt(anyFleet(random), n);
      if (cellsOf(placement).every(({ row, column }) => onEdge(row) || onEdge(column))) {
        return placement;
      }
    }
  });
  const cells = fleet.flatMap(cellsOf).map(({ row, column }) => `${row},${column}`);
  return new Set(cells).size === cells.length ? fleet : edgeFleet(random);
}

function shotsToSink(fleet: Fleet, gunner: Level | 'counting', random: Random): number {
  return sink(fleet, (shots) =>
    gunner === 'counting' ? countingGunner(10, shots, random) : aim(10, shots, gunner, random),
  ).length;
}

function repeat<T>(count: number, trial: (random: Random, seed: number) => T): T[] {
  return range(1, count).map((seed) => trial(seededRandom(seed), seed));
}

function report(label: string, samples: readonly number[]): void {
  const mean = sum(samples) / samples.length;
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1);
  const error = Math.sqrt(variance / samples.length);
  console.log(`${label}: ${mean.toFixed(2)} ± ${error.toFixed(2)} (${samples.length} games)`);
}

function reportShots(gunner: Level | 'counting', fleets: string, deal: Deal, count: number): void {
  const shots = repeat(count, (random) => shotsToSink(deal(random), gunner, random));
  report(`${gunner} against ${fleets}, shots`, shots);
}

function reportTime(size: number, count: number): void {
  const times: number[] = [];
  repeat(count, (random) =>
    sink(randomFleet(size, random), (shots) => {
      const started = process.cpuUsage();
      const cell = aim(size, shots, 'best', random);
      const { user, system } = process.cpuUsage(started);
      times.push((user + system) / 1000);
      return cell;
    }),
  );
  const mean = (sum(times) / times.length).toFixed(2);
  const most = times.reduce((a, b) => Math.max(a, b)).toFixed(0);
  console.log(
    `${size} x ${size}, CPU ms a shot: mean ${mean}, most ${most} (${times.length} shots)`,
  );
}

/** Each level fires at the other's own fleet, and they take turns to fire first. */
function reportDuels(upper: Level, lower: Level): void {
  const wins = repeat(fewerGames, (random, seed) => {
    const upperShots = shotsToSink(hideFleet(10, lower, random), upper, random);
    const lowerShots = shotsToSink(hideFleet(10, upper, random), lower, random);
    return upperShots < lowerShots + (seed % 2) ? 100 : 0;
  });
  report(`${upper} beats ${lower}, %`, wins);
}

function reportLikeliestCell(fleets: string, deal: Deal): void {
  const tally = new Map<number, number>();
  for (const { row, column } of repeat(games, deal).flat().flatMap(cellsOf)) {
    tally.set(row * 10 + column, (tally.get(row * 10 + column) ?? 0) + 1);
  }
  const share = (100 * Math.max(...tally.values())) / games;
  console.log(`likeliest cell of ${fleets}: ${share.toFixed(0)}% (${games} fleets)`);
}

const ownFleet: Deal = (random) => hideFleet(10, 'best', random);

reportShots('best', 'random fleets', anyFleet, games);
for (const gunner of ['counting', 'hard', 'medium', 'easy'] as const) {
  reportShots(gunner, 'random fleets', anyFleet, fewerGames);
}
for (const gunner of ['best', 'counting'] as const) {
  reportShots(gunner, 'edge fleets', edgeFleet, fewerGames);
  reportShots(gunner, "best's fleets", ownFleet, fewerGames);
}
reportLikeliestCell('random fleets', anyFleet);
reportLikeliestCell("best's fleets", ownFleet);
levels.slice(1).forEach((upper, below) => reportDuels(upper, itemAt(levels, below)));
reportTime(10, Math.ceil(games / 100));
reportTime(100, 1);
