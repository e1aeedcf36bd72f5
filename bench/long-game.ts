// The longest game there is: Battleship at 100 x 100, played to its last cell.
import { Command } from 'commander';
import { Client } from '../src/client/client.ts';
import { type Cell, sameCell } from '../src/engine/grid.ts';
import { itemAt, range } from '../src/engine/lists.ts';
import { seededRandom, shuffled } from '../src/engine/random.ts';
import { randomFleet } from '../src/kinds/battleship/fleet.ts';
import { nodeFlagsOption } from './support/flags.ts';
import { conclude, median, printTable } from './support/report.ts';
import { scratchSqlite } from './support/scratch.ts';
import { newPlayers, startParlour } from './support/server.ts';
import { cpuSeconds } from './support/usage.ts';
import { fetchText } from './support/wire.ts';

const SIZE = 100;
/** The second seat does not get its last shot. */
const SHOTS = 2 * SIZE * SIZE - 1;
const [BLOCKS, BLOCK] = [4, 500];
const LOADS = 5;
const PAGES = 25;
/** The aim is no growth at all. Two equal costs can measure this far apart. */
const NOISE = 0.15;

const { nodeFlags } = new Command('npx tsx bench/long-game.ts')
  .addOption(nodeFlagsOption())
  .parse()
  .opts<{ nodeFlags: string[] }>();

const random = seededRandom(1);
const fleet = randomFleet(SIZE, random);
const lines = range(1, SIZE);
const { row, column } = itemAt(fleet, 0);
const lastCell = { row, column };
const board = lines.flatMap((row) => lines.map((column): Cell => ({ row, column })));
const targets = [...shuffled(board, random).filter((cell) => !sameCell(cell, lastCell)), lastCell];

const { flags } = scratchSqlite();
const tokens = await newPlayers(flags, 2);
const server = await startParlour([...flags, '--no-rate-limit'], nodeFlags);
const players = tokens.map((token) => new Client({ server: server.url, token }));

interface Battle {
  id: string;
  fired: number;
  /** These two cover only the shots that are compared. */
  times: number[];
  cpu: number;
}

async function begin(): Promise<Battle> {
  const creator = itemAt(players, 0);
  const { id } = await creator.createGame({
    kind: 'battleship',
    opponent: 'player1',
    options: { size: SIZE },
  });
  for (const player of players) {
    for (const placement of fleet) await player.act(id, { type: 'place', ...placement });
  }
  await creator.act(id, { type: 'start' });
  return { id, fired: 0, times: [], cpu: 0 };
}

/** Returns the ms that it took. */
async function fire(battle: Battle): Promise<number> {
  const shot = battle.fired++;
  const action = { type: 'fire', ...itemAt(targets, Math.floor(shot / 2)) };
  const start = performance.now();
  await fetchText(
    { url: server.url, token: tokens[shot % 2] },
    `/api/games/${battle.id}/actions`,
    action,
  );
  return performance.now() - start;
}

const old = await begin();
while (old.fired < SHOTS - BLOCKS * BLOCK) await fire(old);

// The start is that of a second game, so that both are measured together on a warm server.
const young = await begin();
for (const battle of range(1, BLOCKS).flatMap(() => [young, old])) {
  const cpu = cpuSeconds([server.pid]);
  for (let shot = 0; shot < BLOCK; shot++) battle.times.push(await fire(battle));
  battle.cpu += cpuSeconds([server.pid]) - cpu;
}
const { status, turns, cursor } = await itemAt(players, 0).game(old.id);
if (status !== 'ended' || turns !== SHOTS) throw new Error(`It is ${status} after ${turns} shots`);

const pages: number[] = [];
while (pages.length < PAGES) {
  const start = performance.now();
  await fetchText({ url: server.url, token: tokens[0] }, `/games/${old.id}`);
  pages.push(performance.now() - start);
}
await server.kill('SIGTERM');

/** The ms that a new process takes to answer its first request about the long game. */
async function coldAnswer(path: string): Promise<number> {
  const fresh = await startParlour(flags, nodeFlags);
  const caller = { url: fresh.url, token: tokens[0] };
  await fetchText(caller, '/api/session');
  const start = performance.now();
  await fetchText(caller, `/api/games/${old.id}${path}`);
  const ms = performance.now() - start;
  await fresh.kill('SIGTERM');
  return ms;
}

const loads: number[] = [];
const views: number[] = [];
while (loads.length < LOADS) {
  loads.push(await coldAnswer(`/events?after=${cursor}`));
  views.push(await coldAnswer(''));
}

printTable(
  Object.entries({ First: young, Last: old }).map(([end, { times, cpu }]) => ({
    Shots: `${end} ${times.length}`,
    'Median ms': median(times),
    'CPU µs a shot': (cpu * 1e6) / times.length,
  })),
);
console.log(`\nLoading it and sending the whole view takes ${Math.round(median(views))} ms.`);
conclude([
  {
    name: 'Time of a shot, last ÷ first',
    value: median(old.times) / median(young.times),
    atMost: 1 + NOISE,
  },
  { name: 'CPU of a shot, last ÷ first', value: old.cpu / young.cpu, atMost: 1 + NOISE },
  { name: 'Load from disk, ms', value: median(loads), atMost: 200 },
  { name: "The game's page, ms", value: median(pages), atMost: 15 },
]);
