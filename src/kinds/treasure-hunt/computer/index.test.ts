import { expect, test } from 'vitest';
import { range, seededRandom } from 'parlour/kind';
import { exitsOf } from '../cave.ts';
import { rules } from '../rules.ts';
import { act, deal, enter } from '../testing.ts';
import { reviewer } from './index.ts';

const random = seededRandom(1);
const seen = (hunt) => ({ ...rules.present(hunt), cave: null });
const judge = (before, after) =>
  reviewer.judge({ seat: 0, before: seen(before), after: seen(after) });
const cave = { guard: 3, pits: [13, 16, 19], bats: [13, 17, 20] };
const byTheGuard = act(enter(cave, 1), { type: 'move', room: 2 }, random);

test('a verdict gives the risk of each choice, as known before the turn', () => {
  const fatal = { type: 'move', room: 3 };
  const verdict = judge(byTheGuard, act(byTheGuard, fatal, random));
  const risks = verdict.choices.map(({ risk }) => Number(risk.toFixed(2)));
  // A move and a shot into each of rooms 1, 10 and 3; the guard is in 10 or 3.
  expect(risks).toEqual([0, 0.17, 0.5, 0.08, 0.5, 0.08]);
  expect(verdict.played).toEqual(verdict.choices[4]);
  expect(verdict.hint).toEqual(act(byTheGuard, { type: 'hint' }, random).hint);
  expect(verdict.hint.action).toEqual({ type: 'move', room: 1 });
});

test('the risks of moves add up to the losses that they cause', () => {
  let [expected, lost] = [0, 0];
  for (const seed of range(1, 200)) {
    const source = seededRandom(seed);
    let hunt = deal(false, source);
    while (!hunt.trail.last.outcome) {
      const room = exitsOf(hunt.trail.last.room)[source(3)];
      const next = act(hunt, { type: 'move', room }, source);
      expected += judge(hunt, next).played.risk;
      hunt = next;
    }
    lost++;
  }
  expect(Math.abs(expected / lost - 1)).toBeLessThan(0.1);
});

test('a turn with no move or shot is refused', () => {
  expect(() => judge(byTheGuard, byTheGuard)).toThrow('Only a move or a shot can be judged');
});
