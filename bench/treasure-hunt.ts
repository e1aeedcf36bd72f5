// Follows the hints through seeded caves, and times them.
import { Command } from 'commander';
import { range, sum, unchained } from '../src/engine/lists.ts';
import { seededRandom } from '../src/engine/random.ts';
import { rules } from '../src/kinds/treasure-hunt/rules.ts';
import { act, deal, wander } from '../src/kinds/treasure-hunt/testing.ts';
import { countOption } from './support/flags.ts';
import { percentile } from './support/report.ts';

const { games } = new Command('npx tsx bench/treasure-hunt.ts')
  .addOption(countOption('--games <n>', 'in each sort of cave', 10_000))
  .parse()
  .opts<{ games: number }>();

function timed<T>(times: number[], work: () => T): T {
  const start = performance.now();
  const result = work();
  times.push(performance.now() - start);
  return result;
}

function spread(values: number[]): string {
  const at = (percent: number): string => percentile(values, percent).toFixed(2);
  return `mean ${(sum(values) / values.length).toFixed(2)}, median ${at(50)}, 99th percentile ${at(99)}`;
}

function followHints(fair: boolean): void {
  const dealTimes: number[] = [];
  const firstHintTimes: number[] = [];
  const hintTimes: number[] = [];
  const ends = range(1, games).map((seed) => {
    const random = seededRandom(seed);
    let state = timed(dealTimes, () => deal(fair, random));
    while (!state.trail?.last.outcome) {
      const times = rules.turns(state, 0) === 0 ? firstHintTimes : hintTimes;
      const { hint } = timed(times, () => act(state, { type: 'hint' }, random));
      if (!hint) throw new Error('No hint was given');
      state = act(state, hint.action, random);
    }
    const arrows = unchained(state.trail).filter(({ type }) => type === 'shot').length;
    return { won: state.trail.last.outcome === 'won', turns: rules.turns(state, 0), arrows };
  });

  const report = (label: string, count: number): void => {
    const rate = count / games;
    const error = Math.sqrt((rate * (1 - rate)) / games);
    console.log(
      `  ${label}: ${count} (${(100 * rate).toFixed(2)}%, standard error ${(100 * error).toFixed(2)})`,
    );
  };
  console.log(`${games} ${fair ? 'fair' : 'ordinary'} caves`);
  report('won', ends.filter(({ won }) => won).length);
  report('won with one arrow', ends.filter(({ won, arrows }) => won && arrows === 1).length);
  console.log(`  turns: ${spread(ends.map(({ turns }) => turns))}`);
  console.log(`  deal, ms: ${spread(dealTimes)}`);
  console.log(`  first hint, ms: ${spread(firstHintTimes)}`);
  console.log(`  later hints, ms: ${spread(hintTimes)}`);
  if (fair && ends.some(({ won }) => !won)) process.exitCode = 1;
}

followHints(true);
followHints(false);

const lateTimes: number[] = [];
for (const seed of range(1, 20)) {
  const random = seededRandom(seed);
  let state = deal(false, random);
  while (rules.turns(state, 0) < 50_000) state = wander(state, 100, random);
  timed(lateTimes, () => act(state, { type: 'hint' }, random));
}
console.log(`Hint after 50,000 turns, ms: ${spread(lateTimes)}`);
