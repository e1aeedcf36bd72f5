import { expect, test } from 'vitest';
import { History } from './history.ts';
import { range } from './lists.ts';
import { pick, seededRandom } from './random.ts';

/** The view is the list of what the viewer was told. */
const rules = {
  evolve: (told, { word }) => [...told, word],
  present: (told) => ({ told }),
  audience: ({ to }) => to,
};
const said = (word, to) => ({ type: 'said', word, to });

test('each viewer gets what they may see, numbered with no gap, whenever they look', () => {
  const random = seededRandom(1);
  const readers = [
    ['everyone', [null, 0, 1, 2]],
    ['nobody', []],
    [0, [0]],
    [2, [2]],
    [
      [0, 1],
      [0, 1],
    ],
    [[], []],
  ];
  const history = new History(rules, []);
  const told = new Map([null, 0, 1, 2].map((viewer) => [viewer, []]));
  for (const word of range(1, 200)) {
    const [to, viewers] = word < 10 ? readers[0] : pick(readers, random);
    history.append([said(word, to)], word);
    for (const viewer of viewers) told.get(viewer).push(word);

    const [viewer, words] = pick([...told], random);
    const after = random(words.length + 1);
    const { events, cursor } = history.tail(viewer, after);
    expect(events.map(({ seq, word }) => [seq, word])).toEqual(
      words.map((each, place) => [place + 1, each]).slice(after),
    );
    expect([cursor, history.cursor(viewer)]).toEqual([words.length, words.length]);
    expect(history.view(viewer)).toEqual({ told: words });
  }
});

test('a tail can stop early, and has the time of each event', () => {
  const history = new History(rules, []);
  for (const time of [0, 1000, 2000]) history.append([said(time, 'everyone')], time);
  expect(history.tail(null, 1, 2)).toEqual({
    events: [{ seq: 2, at: '1970-01-01T00:00:01.000Z', ...said(1000, 'everyone') }],
    cursor: 2,
  });
});

test("the engine's own events are for everyone, whatever the rules would say", () => {
  const history = new History({ ...rules, audience: () => 'nobody' }, []);
  history.append([said('a'), { type: 'resigned', seat: 1 }], 0);
  expect(history.tail(null, 0).events).toMatchObject([{ seq: 1, type: 'resigned' }]);
});

test('a preview keeps secrets, and changes nothing', () => {
  const history = new History(rules, []);
  history.append([said('a', 'everyone')], 0);
  const previews = [0, 1].map((seat) => history.preview(seat, [said('b', 1)]));
  expect(previews).toEqual([{ told: ['a'] }, { told: ['a', 'b'] }]);
  expect(history.view(1)).toEqual({ told: ['a'] });
});
