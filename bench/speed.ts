// Connect 4 on Parlour and on its peers, in interleaved rounds. docs/performance.md has the method.
import { Command, Option } from 'commander';
import { range } from '../src/engine/lists.ts';
import { withOneRequest, withPlay, withTwoRequests } from './speed/bots.ts';
import type { Contender } from './speed/contender.ts';
import { asPages, overSocket } from './speed/followers.ts';
import { crash, playRound } from './speed/measure.ts';
import { parlour } from './speed/parlour.ts';
import { type Entry, report } from './speed/results.ts';
import { countOption, nodeFlagsOption } from './support/flags.ts';
import { scratchPostgres, scratchSqlite } from './support/scratch.ts';

const [keyed, unkeyed] = [overSocket({ keys: true }), overSocket({ keys: false })];

// The peers are imported late, so that Parlour can be measured alone without their packages.
const contenders: Record<string, () => Promise<Contender>> = {
  'boardgame.io': async () => (await import('./peers/boardgame.ts')).boardgame,
  colyseus: async () => (await import('./peers/colyseus.ts')).colyseus([]),
  'colyseus-immediate': async () => (await import('./peers/colyseus.ts')).colyseus(['--immediate']),
  play: () => parlour(withPlay(), scratchSqlite()),
  pages: () => parlour(asPages, scratchSqlite()),
  'one-request': () => parlour(withOneRequest(), scratchSqlite()),
  'two-requests': () => parlour(withTwoRequests(), scratchSqlite()),
  socket: () => parlour(keyed, scratchSqlite()),
  'no-keys': () => parlour(unkeyed, scratchSqlite()),
  postgres: async () => parlour(keyed, await scratchPostgres()),
  'two-nodes': async () => parlour(keyed, await scratchPostgres(), { nodes: 2 }),
  'play-two-nodes': async () => parlour(withPlay(), await scratchPostgres(), { nodes: 2 }),
};
const names = Object.keys(contenders);

const options = new Command('npm run bench --')
  .addOption(new Option('--only <names...>', 'the contenders').choices(names).default(names))
  .option(
    '--baseline <main.js>',
    'add another build of Parlour, played on as no-keys and two-requests are',
  )
  .addOption(countOption('--warm-up <n>', 'the seconds that each plays first, unmeasured', 6))
  .addOption(countOption('--seconds <n>', 'the least length of a round', 1))
  .addOption(countOption('--rounds <n>', 'the rounds that each contender plays', 9))
  .option('--no-kill', 'leave out the kill -9')
  .addOption(nodeFlagsOption())
  .parse()
  .opts<{
    only: string[];
    baseline?: string;
    warmUp: number;
    seconds: number;
    rounds: number;
    kill: boolean;
    nodeFlags: string[];
  }>();

const chosen = Object.entries(contenders).filter(([name]) => options.only.includes(name));
if (options.baseline) {
  const setting = { executable: options.baseline };
  chosen.push(
    ['baseline', () => parlour(unkeyed, scratchSqlite(), setting)],
    ['baseline-http', () => parlour(withTwoRequests(), scratchSqlite(), setting)],
  );
}

const entries: Entry[] = [];
for (const [name, make] of chosen) {
  console.error(`Warming up ${name}`);
  const contender = await make();
  const nodes = await contender.start(options.nodeFlags);
  await playRound(contender, nodes, options.warmUp);
  entries.push({ name, contender, nodes, rounds: [] });
}

for (const number of range(1, options.rounds)) {
  for (const { name, contender, nodes, rounds } of number % 2 ? entries : entries.toReversed()) {
    // A server that has stood idle is slow at first, and some stand for longer than others.
    await playRound(contender, nodes, 0);
    const round = await playRound(contender, nodes, options.seconds);
    rounds.push(round);
    const [speed, cpu] = [Math.round(round.movesASecond), Math.round(round.cpu)];
    console.error(`Round ${number}, ${name}: ${speed} moves/s, ${cpu} µs a move`);
  }
}

for (const entry of entries) {
  entry.contender.stop?.();
  // Gently, so that a profile is written.
  await Promise.all(entry.nodes.map((node) => node.kill('SIGTERM')));
  if (options.kill) entry.crash = await crash(entry.contender);
}
report(entries);
