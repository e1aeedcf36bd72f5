// Times computer-best's replies, and plays each level against the one below.
import { Argument, Command } from 'commander';
import { sum } from '../src/engine/lists.ts';
import { seededRandom } from '../src/engine/random.ts';
import {
  beginner,
  type Strategy,
  playerAt,
  playMatch,
  randomPlayer,
  type Tally,
} from '../src/kinds/connect-four/testing.ts';
import { Book } from '../src/kinds/connect-four/solver/book.ts';
import { Solver } from '../src/kinds/connect-four/solver/solver.ts';
import { percentile } from './support/report.ts';

const players = {
  random: randomPlayer,
  beginner,
  easy: playerAt('easy'),
  medium: playerAt('medium'),
  hard: playerAt('hard'),
  best: playerAt('best'),
};
const random = seededRandom(2024);

function report(title: string, { won, drawn, lost }: Tally): void {
  const share = ((100 * won) / (won + lost)).toFixed(1);
  console.log(`${title}: won ${won}, drew ${drawn}, lost ${lost} (${share}% of decided games)`);
}

function timeReplies(): void {
  const book = Book.read();
  const replies: { moves: string; clock: number; processor: number }[] = [];
  // A reply may fall to a worker that has not seen the game, so each starts with an empty table.
  const timed: Strategy = (view) => {
    const [start, used] = [performance.now(), process.cpuUsage()];
    const { column } = new Solver(book).bestMove(view);
    const { user, system } = process.cpuUsage(used);
    replies.push({
      moves: view.moves,
      clock: performance.now() - start,
      processor: (user + system) / 1000,
    });
    return column;
  };
  for (const name of ['random', 'beginner', 'easy', 'medium', 'hard'] as const) {
    report(`best against ${name}`, playMatch(timed, players[name], 100, random));
  }
  for (const measure of ['clock', 'processor'] as const) {
    const times = replies.sort((a, b) => a[measure] - b[measure]).map((reply) => reply[measure]);
    const at = (percent: number): string => percentile(times, percent).toFixed(0);
    console.log(
      `${times.length} replies, ${measure} ms: mean ${(sum(times) / times.length).toFixed(1)}, ` +
        `99th percentile ${at(99)}, most ${at(100)} (after ${replies.at(-1)?.moves ?? ''})`,
    );
  }
}

function climbLadder(): void {
  const rungs = [
    ['easy', 'random'],
    ['beginner', 'easy'],
    ['medium', 'easy'],
    ['hard', 'medium'],
    ['best', 'hard'],
  ] as const;
  for (const [name, other] of rungs) {
    report(`${name} against ${other}`, playMatch(players[name], players[other], 400, random));
  }
}

new Command('npx tsx bench/connect-four.ts')
  .addArgument(new Argument('[part]', 'run only this').choices(['replies', 'ladder']))
  .action((part?: string) => {
    if (part !== 'ladder') timeReplies();
    if (part !== 'replies') climbLadder();
  })
  .parse();
