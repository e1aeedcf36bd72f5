import { itemAt, sum } from '../../src/engine/lists.ts';
import type { ServerProcess } from '../support/server.ts';
import { cpuSeconds, megabytes } from '../support/usage.ts';
import type { Contender } from './contender.ts';
import { TABLES, Wave } from './wave.ts';

/** CPU is in µs a move. Only `wholeCpu` takes in making the games and connecting to them. */
export interface Round {
  movesASecond: number;
  cpu: number;
  /** The part of `cpu` that is a database server's. */
  databaseCpu: number;
  loadCpu: number;
  wholeCpu: number;
  delays: number[];
  megabytes: number;
}

type Spent = 'ms' | 'cpu' | 'databaseCpu' | 'loadCpu';

/** Plays whole waves until `seconds` have passed. */
export async function playRound(
  contender: Contender,
  nodes: ServerProcess[],
  seconds: number,
): Promise<Round> {
  const database = contender.pids ?? [];
  const pids = [...nodes.map(({ pid }) => pid), ...database];
  const waves: (Record<Spent, number> & Pick<Round, 'megabytes' | 'delays'>)[] = [];
  const [cpuAtStart, began] = [cpuSeconds(pids), performance.now()];
  do {
    const wave = await Wave.open(contender, nodes);
    const databaseCpu = cpuSeconds(database);
    const [cpu, loadCpu, start] = [cpuSeconds(pids), process.cpuUsage(), performance.now()];
    await wave.play();
    const [ms, { user, system }] = [performance.now() - start, process.cpuUsage(loadCpu)];
    waves.push({
      ms,
      cpu: (cpuSeconds(pids) - cpu) * 1e6,
      databaseCpu: (cpuSeconds(database) - databaseCpu) * 1e6,
      loadCpu: user + system,
      megabytes: sum(nodes.map(({ pid }) => megabytes(pid))),
      delays: wave.delays,
    });
    wave.close();
  } while (performance.now() - began < seconds * 1000);

  const total = (field: Spent): number => sum(waves.map((wave) => wave[field]));
  const delays = waves.flatMap((wave) => wave.delays);
  return {
    movesASecond: (1000 * delays.length) / total('ms'),
    cpu: total('cpu') / delays.length,
    databaseCpu: total('databaseCpu') / delays.length,
    loadCpu: total('loadCpu') / delays.length,
    wholeCpu: ((cpuSeconds(pids) - cpuAtStart) * 1e6) / delays.length,
    delays,
    megabytes: Math.max(...waves.map((wave) => wave.megabytes)),
  };
}

/** Kills every node in the middle of a wave, starts them again, and asks for each game. */
export async function crash(contender: Contender): Promise<{ acknowledged: number; lost: number }> {
  const doomed = await contender.start([]);
  const wave = await Wave.open(contender, doomed);
  await wave.play(15 * TABLES);
  await Promise.all(doomed.map((node) => node.kill('SIGKILL')));

  const revived = await contender.start([]);
  wave.close();
  contender.stop?.();
  const losses = await Promise.all(
    wave.games.map(async ({ table, acknowledged }) => {
      const stored = await contender.storedMoves(itemAt(revived, 0).url, table.gameId);
      return Math.max(0, acknowledged - stored);
    }),
  );
  await Promise.all(revived.map((node) => node.kill()));
  return { acknowledged: sum(wave.games.map((game) => game.acknowledged)), lost: sum(losses) };
}
