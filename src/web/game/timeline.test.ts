import { expect, test } from 'vitest';
import { range } from '../../engine/lists.ts';
import { Timeline } from './timeline.ts';

/** Counts the events, of which every third is a turn. */
function counting() {
  const work = { folded: 0 };
  const fold = {
    initial: () => 0,
    evolve: (count) => (work.folded++, count + 1),
    present: (count) => ({ count }),
  };
  const nameTurn = ({ seq }) => (seq % 3 === 0 ? `#${seq}` : null);
  return { timeline: new Timeline({ fold, nameTurn }, { seats: [] }), work };
}

const events = (first, last) => range(first, last).map((seq) => ({ seq, at: '', type: 'ticked' }));

test('events that arrive twice count once', () => {
  const { timeline } = counting();
  timeline.append(events(1, 5));
  expect(timeline.append(events(4, 7))).toEqual(events(6, 7));
  expect(timeline.view).toEqual({ count: 7 });
});

test('a replay shows everything that came before the next turn', () => {
  const { timeline } = counting();
  timeline.append(events(1, 1000));
  const counts = range(0, 333).map((turns) => timeline.viewAfter(turns).count);
  expect(counts).toEqual([...range(0, 332).map((turns) => 3 * turns + 2), 1000]);
});

test('any turn of a long game is fewer than 100 events away', () => {
  const { timeline, work } = counting();
  timeline.append(events(1, 20_000));
  work.folded = 0;
  expect(timeline.viewAfter(6599)).toEqual({ count: 19_799 });
  expect(work.folded).toBeLessThan(100);
});
