import { itemAt } from '../../src/engine/lists.ts';
import { conclude, median, percentile, printTable, type Target } from '../support/report.ts';
import type { ServerProcess } from '../support/server.ts';
import type { Contender } from './contender.ts';
import type { Round } from './measure.ts';

export interface Entry {
  name: string;
  contender: Contender;
  nodes: ServerProcess[];
  rounds: Round[];
  crash?: { acknowledged: number; lost: number };
}

type Figure = Exclude<keyof Round, 'delays'>;

const PEERS = ['boardgame.io', 'colyseus', 'colyseus-immediate'];

/** Each is one contender's figure divided by another's. */
const TARGETS: [
  string,
  string,
  'cpu' | 'movesASecond',
  { atMost: number } | { atLeast: number },
][] = [
  ['socket', 'no-keys', 'cpu', { atMost: 1.15 }],
  ['no-keys', 'baseline', 'cpu', { atMost: 1 }],
  ['play', 'socket', 'cpu', { atMost: 1.5 }],
  ['one-request', 'two-requests', 'cpu', { atMost: 0.6 }],
  ['one-request', 'baseline-http', 'cpu', { atMost: 0.6 }],
  ['postgres', 'socket', 'movesASecond', { atLeast: 0.5 }],
  ['two-nodes', 'socket', 'movesASecond', { atLeast: 0.4 }],
];

/** Prints the figures, and exits with status 1 if a target was missed. */
export function report(entries: Entry[]): never {
  /** The median of each round's ratio, since the machine's speed drifts between rounds. */
  const ratio = (name: string, otherName: string, field: Figure): number | undefined => {
    const [own, other] = [name, otherName].map((each) => entries.find((e) => e.name === each));
    if (!own || !other) return undefined;
    return median(own.rounds.map((round, n) => round[field] / itemAt(other.rounds, n)[field]));
  };

  printTable(entries.map(figuresOf));
  const ours = entries.filter(({ name }) => !PEERS.includes(name));
  if (ours.length > 0 && ours.length < entries.length) {
    printTable(
      ours.map(({ name }) => ({
        Contender: name,
        'Moves/s ÷ boardgame.io': ratio(name, 'boardgame.io', 'movesASecond') ?? 'not run',
        'CPU a move ÷ colyseus-immediate': ratio(name, 'colyseus-immediate', 'cpu') ?? 'not run',
        'CPU with set-up': ratio(name, 'colyseus-immediate', 'wholeCpu') ?? 'not run',
      })),
    );
  }

  const ratios = TARGETS.flatMap(([name, otherName, field, bound]): Target[] => {
    const value = ratio(name, otherName, field);
    const measure = field === 'cpu' ? 'CPU a move' : 'Moves/s';
    return value === undefined
      ? []
      : [{ name: `${measure}: ${name} ÷ ${otherName}`, value, ...bound }];
  });
  const losses = ours.flatMap(({ name, crash }): Target[] =>
    crash ? [{ name: `Moves lost: ${name}`, value: crash.lost, atMost: 0 }] : [],
  );
  conclude([...ratios, ...losses]);
}

function figuresOf({ name, rounds, crash }: Entry): Record<string, string | number> {
  const typical = (field: Figure): number => median(rounds.map((round) => round[field]));
  const delays = rounds.flatMap((round) => round.delays);
  return {
    Contender: name,
    'Moves/s': typical('movesASecond'),
    'CPU µs a move': typical('cpu'),
    'Of that, PostgreSQL': typical('databaseCpu'),
    'Median ms': median(delays),
    'p99 ms': percentile(delays, 99),
    MB: Math.max(...rounds.map((round) => round.megabytes)),
    'Lost to kill -9': crash ? `${crash.lost} of ${crash.acknowledged}` : 'not run',
    'CPU with set-up': typical('wholeCpu'),
    'Load µs a move': typical('loadCpu'),
  };
}
