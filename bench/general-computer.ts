// Plays the general computer at Connect 4 on other boards than the standard one.
import { Command } from 'commander';
import { searchAction } from '../src/computer/tree-search.ts';
import type { Level } from '../src/engine/computer.ts';
import { sum } from '../src/engine/lists.ts';
import { seededRandom } from '../src/engine/random.ts';
import { rules } from '../src/kinds/connect-four/rules.ts';
import { legalActions, seatToMove, type View } from '../src/kinds/connect-four/state.ts';
import {
  lookahead,
  type Strategy,
  playMatch,
  randomPlayer,
} from '../src/kinds/connect-four/testing.ts';
import { countOption } from './support/flags.ts';
import { conclude, percentile, printTable, type Target } from './support/report.ts';

const BOARDS = ['8x7x4', '6x5x4', '12x12x4', '9x7x5'];
const LADDER_BOARD = '8x7x4';

const kind = { rules, legalActions };

function boardNamed(name: string): View {
  const [columns, rows, connect] = name.split('x').map(Number);
  if (!columns || !rows || !connect) throw new Error(`${name} is not COLUMNSxROWSxCONNECT`);
  return rules.initial({ columns, rows, connect }, 2);
}

function playerAt(level: Level, times: number[] = []): Strategy {
  return (state, random) => {
    const start = performance.now();
    const action = searchAction({ kind, state, seats: 2, seat: seatToMove(state), level }, random);
    times.push(performance.now() - start);
    return Number('column' in action && action.column);
  };
}

function playLookahead(boards: string[], games: number): Target[] {
  const rows = boards.map((board) => {
    const times: number[] = [];
    const best = playerAt('best', times);
    const tally = playMatch(best, lookahead, games, seededRandom(1), boardNamed(board));
    return {
      board,
      ...tally,
      'mean ms': sum(times) / times.length,
      'most ms': percentile(times, 100),
    };
  });
  printTable(rows);
  return rows.flatMap(({ board, won, 'most ms': most }) => [
    { name: `${board}: won in 100`, value: (100 * won) / games, atLeast: 95 },
    { name: `${board}: slowest move, ms`, value: most, atMost: 1000 },
  ]);
}

function climbLadder(games: number): Target[] {
  const rungs = [
    ['easy against random', playerAt('easy'), randomPlayer],
    ['medium against easy', playerAt('medium'), playerAt('easy')],
    ['hard against medium', playerAt('hard'), playerAt('medium')],
    ['best against hard', playerAt('best'), playerAt('hard')],
  ] as const;
  const rows = rungs.map(([pair, upper, lower]) => ({
    pair,
    ...playMatch(upper, lower, games, seededRandom(2), boardNamed(LADDER_BOARD)),
  }));
  printTable(rows);
  return rows.map(({ pair, won, lost }) => ({
    name: `${pair}: lead`,
    value: won - lost,
    atLeast: 1,
  }));
}

const program = new Command('npx tsx bench/general-computer.ts');
program
  .command('lookahead')
  .description('best against a player that takes a win, blocks a loss, or else plays at random')
  .argument('[boards...]', 'each as COLUMNSxROWSxCONNECT', BOARDS)
  .addOption(countOption('--games <n>', 'on each board', 100))
  .action((boards: string[], { games }: { games: number }) =>
    conclude(playLookahead(boards, games)),
  );
program
  .command('ladder')
  .description('each level against the one below')
  .addOption(countOption('--games <n>', 'for each pair', 20))
  .action(({ games }: { games: number }) => conclude(climbLadder(games)));
program.parse();
