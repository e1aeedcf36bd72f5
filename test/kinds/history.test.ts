import { expect, test } from 'vitest';
import { History } from '../../src/engine/history.ts';
import { seededRandom } from '../../src/engine/random.ts';
import checks from '../../src/kinds/battleship/checks.ts';
import kind from '../../src/kinds/battleship/index.ts';
import { playOut } from '../../src/testing/random-game.ts';
import { Table } from '../../src/testing/table.ts';

test.each([0, 1, null])('polls by %s in any chunks add up to the whole, with no gaps', (viewer) => {
  const random = seededRandom(1);
  for (let game = 0; game < 10; game++) {
    const table = new Table(kind, { random });
    const growing = new History(kind.rules, kind.rules.initial(table.options, 2));
    const polled = [];
    playOut({ kind, checks }, table, [], random, () => {
      growing.append(table.log.slice(growing.length), 0);
      if (random(3) > 0 && !table.result) return;
      polled.push(...growing.tail(viewer, polled.length).events);
      growing.view(viewer);
    });
    expect(polled.map(({ seq, at, ...event }) => event)).toEqual(table.events(viewer));
    expect(polled.map(({ seq }) => seq)).toEqual(polled.map((_, index) => index + 1));
    expect(growing.view(viewer)).toEqual(table.view(viewer));
  }
});
