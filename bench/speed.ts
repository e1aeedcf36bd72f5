// Connect 4 on Parlour and on its peers, in interleaved rounds. docs/performance.md has the method.
import { Command, Option } from 'commander';
import { itemAt, range } from '../src/engine/lists.ts';
import { bare } from './peers/bare.ts';
import { boardgame } from './peers/boardgame.ts';
import { colyseus } from './peers/colyseus.ts';
import type { Contender } from './speed/contender.ts';
import { crash, playRound, type Round } from './speed/measure.ts';
import { overHttp, overSocket, parlour } from './speed/parlour.ts';
import { countOption, nodeFlagsOption } from './support/flags.ts';
import { conclude, median, percentile, printTable, type Target } from './support/report.ts';
import { scratchPostgres, scratchSqlite } from './support/scratch.ts';
import type { ServerProcess } from './support/server.ts';

const WARM_UP_SECONDS = 6;

const contenders: Record<string, () => Contender | Promise<Contender>> = {
  'boardgame.io': () => boardgame,
  colyseus: () => colyseus([]),
  'colyseus-immediate': () => colyseus(['--immediate']),
  bare,
  'parlour-http': () => parlour(overHttp, scratchSqlite()),
  parlour: () => parlour(overSocket, scratchSqlite()),
  'parlour-postgres': async () => parlour(overSocket, await scratchPostgres()),
  'parlour-two-nodes': async () => parlour(overSocket, await scratchPostgres(), 2),
};
const onPostgres = ['parlour-postgres', 'parlour-two-nodes'];
const usual = Object.keys(contenders).filter((name) => !onPostgres.includes(name));

const options = new Command('npm run bench --')
  .addOption(
    new Option('--only <names...>', 'the contenders')
      .choices(Object.keys(contenders))
      .default(usual),
  )
  .option('--postgres', 'add Parlour on PostgreSQL, with one node and with two')
  .addOption(countOption('--seconds <n>', 'the least length of a round', 1))
  .addOption(countOption('--rounds <n>', 'the rounds that each contender plays', 30))
  .option('--no-kill', 'leave out the kill -9')
  .addOption(nodeFlagsOption())
  .parse()
  .opts<{
    only: string[];
    postgres?: true;
    seconds: number;
    rounds: number;
    kill: boolean;
    nodeFlags: string[];
  }>();

type Figure = Exclude<keyof Round, 'delays'>;

interface Entry {
  name: string;
  contender: Contender;
  nodes: ServerProcess[];
  rounds: Round[];
  crash?: { acknowledged: number; lost: number };
}

const entries: Entry[] = [];
for (const [name, make] of Object.entries(contenders)) {
  if (!options.only.includes(name) && !(options.postgres && onPostgres.includes(name))) continue;
  console.error(`Warming up ${name}`);
  const contender = await make();
  const nodes = await contender.start(options.nodeFlags);
  await playRound(contender, nodes, WARM_UP_SECONDS);
  entries.push({ name, contender, nodes, rounds: [] });
}

for (const number of range(1, options.rounds)) {
  for (const { name, contender, nodes, rounds } of number % 2 ? entries : entries.toReversed()) {
    const round = await playRound(contender, nodes, options.seconds);
    rounds.push(round);
    const [speed, cpu] = [Math.round(round.movesASecond), Math.round(round.cpu)];
    console.error(`Round ${number}, ${name}: ${speed} moves/s, ${cpu} µs a move`);
  }
}

for (const entry of entries) {
  // Gently, so that a profile is written.
  await Promise.all(entry.nodes.map((node) => node.kill('SIGTERM')));
  if (options.kill) entry.crash = await crash(entry.contender);
}

printTable(entries.map(figuresOf));
const ours = entries.filter(({ name }) => name.startsWith('parlour') || name === 'bare');
const ratios = ours.map((entry) => ({
  Contender: entry.name,
  'Moves/s ÷ boardgame.io': ratio(entry, 'boardgame.io', 'movesASecond') ?? 'not run',
  'CPU a move ÷ colyseus-immediate': ratio(entry, 'colyseus-immediate', 'cpu') ?? 'not run',
  'Moves/s with set-up': ratio(entry, 'boardgame.io', 'wholeMovesASecond') ?? 'not run',
  'CPU with set-up': ratio(entry, 'colyseus-immediate', 'wholeCpu') ?? 'not run',
}));
if (ratios.length > 0) printTable(ratios);
conclude(ours.flatMap(targetsOf));

function figuresOf({ name, rounds, crash }: Entry): Record<string, string | number> {
  const typical = (field: Figure): number => median(rounds.map((round) => round[field]));
  const delays = rounds.flatMap((round) => round.delays);
  return {
    Contender: name,
    'Moves/s': typical('movesASecond'),
    'CPU µs a move': typical('cpu'),
    'Median ms': median(delays),
    'p99 ms': percentile(delays, 99),
    MB: Math.max(...rounds.map((round) => round.megabytes)),
    'Lost to kill -9': crash ? `${crash.lost} of ${crash.acknowledged}` : 'not run',
    'Moves/s with set-up': typical('wholeMovesASecond'),
    'CPU with set-up': typical('wholeCpu'),
    'Load µs a move': typical('loadCpu'),
  };
}

/** The median of each round's ratio, since the machine's speed drifts between rounds. */
function ratio(entry: Entry, peerName: string, field: Figure): number | undefined {
  const peer = entries.find(({ name }) => name === peerName);
  return peer && median(entry.rounds.map((own, n) => own[field] / itemAt(peer.rounds, n)[field]));
}

function targetsOf(entry: Entry): Target[] {
  const targets: Target[] = [];
  if (entry.crash)
    targets.push({ name: `${entry.name}: moves lost`, value: entry.crash.lost, atMost: 0 });
  if (entry.name !== 'parlour') return targets;
  const speed = ratio(entry, 'boardgame.io', 'movesASecond');
  const cpu = ratio(entry, 'colyseus-immediate', 'cpu');
  if (speed !== undefined)
    targets.push({ name: 'parlour: moves/s ÷ boardgame.io', value: speed, atLeast: 5 });
  if (cpu !== undefined)
    targets.push({ name: 'parlour: CPU ÷ colyseus-immediate', value: cpu, atMost: 1 });
  return targets;
}
