// Times a round robin of bots on the built server.
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { Client } from '../src/client/client.ts';
import { TournamentClient } from '../src/client/tournaments.ts';
import { range } from '../src/engine/lists.ts';
import { pick, seededRandom } from '../src/engine/random.ts';
import { openColumns } from '../src/kinds/connect-four/solver/position.ts';
import { isProblem } from '../src/protocol/problem.ts';
import { countOption } from './support/flags.ts';
import { conclude, type Target } from './support/report.ts';
import { scratchSqlite } from './support/scratch.ts';
import { newToken, startParlour } from './support/server.ts';

const TARGET_SECONDS = 60;
const CLASS_SIZE = 30;

const { bots } = new Command('npx tsx bench/tournament.ts')
  .addOption(countOption('--bots <n>', 'how many enter', CLASS_SIZE, { least: 2, most: 100 }))
  .parse()
  .opts<{ bots: number }>();

const tally = { moves: 0, throttled: 0 };

async function enrol(server: string, username: string): Promise<Client> {
  return new Client({ server, token: await newToken(server, username) });
}

/** Plays at random and at once, with two requests a move, as the simplest bot would. */
async function play(bot: Client, seed: number, over: AbortSignal): Promise<void> {
  const random = seededRandom(seed);
  while (!over.aborted) {
    try {
      for (const { id, view } of await bot.turns({ kind: 'connect-four', wait: 1 })) {
        await bot.act(id, { type: 'drop', column: pick(openColumns(view), random) });
        tally.moves += 1;
      }
    } catch (error) {
      if (!isProblem(error, 'too-fast')) throw error;
      tally.throttled += 1;
      await sleep((error.retryAfter ?? 1) * 1000);
    }
  }
}

/** Follows the standings and the crosstable, as the page on the projector does. */
async function project(api: TournamentClient, id: string): Promise<void> {
  let tournament = await api.start(id);
  while (tournament.status === 'playing') {
    await api.crosstable(id);
    await sleep(500);
    tournament = await api.get(id, { after: tournament.revision, wait: 30 });
  }
}

async function measure(server: string): Promise<Target[]> {
  const usernames = range(1, bots).map((number) => `bot${number}`);
  const clients = await Promise.all(usernames.map((username) => enrol(server, username)));
  const api = new TournamentClient(await enrol(server, 'teacher'));
  const terms = { kind: 'connect-four', format: 'round-robin', clock: { seconds: 60 } } as const;
  const { id } = await api.create({ name: 'Benchmark', ...terms });
  await api.add(id, usernames);

  const over = new AbortController();
  const playing = Promise.all(clients.map((client, seed) => play(client, seed, over.signal)));
  const start = performance.now();
  await Promise.race([project(api, id), playing]);
  const seconds = (performance.now() - start) / 1000;
  over.abort();
  await playing;

  let played = 0;
  for (let after: number | null = 0; after !== null;) {
    const { pairings, next } = await api.pairings(id, { after });
    played += pairings.filter(({ result }) => result?.reason === 'play').length;
    after = next;
  }
  const due = bots * (bots - 1);
  console.log(`${bots} bots played ${played} of ${due} games in ${seconds.toFixed(1)} s`);
  console.log(`${Math.round(tally.moves / seconds)} moves a second, ${tally.throttled} throttled`);
  const inTime = { name: 'Seconds', value: seconds, atMost: TARGET_SECONDS };
  return [
    { name: 'Games played', value: played, atLeast: due },
    ...(bots === CLASS_SIZE ? [inTime] : []),
  ];
}

const server = await startParlour(scratchSqlite().flags);
conclude(await measure(server.url));
