import { htmlOf } from 'parlour/testing';
import { expect, test } from 'vitest';
import { exitsOf, rooms } from '../cave.ts';
import type { Step } from '../state.ts';
import { Chances } from './chances.tsx';
import { frameAround, placeOf, ROOM_RADIUS, tunnels } from './layout.ts';
import { nameTurn, narrate } from './narrate.ts';
import { surveyOf } from './survey.ts';
import { percent } from './words.ts';

const entered: Step = { type: 'entered', room: 1, senses: [], outcome: null };
const moved = (room, senses, target = room): Step => {
  return { type: 'moved', target, carried: target !== room, room, senses, outcome: null };
};
const rumbled = (room, senses): Step => {
  return { type: 'shot', target: exitsOf(room)[0], rumbled: true, room, senses, outcome: null };
};

test('the map holds the rooms visited and their exits, and no others', () => {
  const { visits, seen } = surveyOf([entered, moved(2, ['pit'])]);
  expect([...visits.keys()]).toEqual([1, 2]);
  expect(seen).toEqual(new Set([1, 2, 8, 5, 10, 3]));
});

test('a sense is in doubt from when its hazard moves until the next visit', () => {
  const all = ['bats', 'guard', 'pit'];
  const trail = [entered, moved(2, all), moved(1, []), rumbled(1, [])];
  expect(surveyOf(trail).visits.get(2)).toEqual({ senses: all, stale: ['guard'] });
  trail.push(moved(3, [], 5));
  expect(surveyOf(trail).visits.get(2).stale).toEqual(['bats', 'guard']);
  trail.push(moved(2, ['bats', 'pit']));
  expect(surveyOf(trail).visits.get(2)).toEqual({ senses: ['bats', 'pit'], stale: [] });
});

test('bats are marked where they last landed', () => {
  const trail = [entered, moved(3, [], 5), moved(2, ['bats']), moved(17, [], 3)];
  expect(surveyOf(trail).landings).toEqual(new Set([17]));
});

test('rooms are a room apart, and wholly within the frame', () => {
  const { x, y, size } = frameAround(tunnels);
  for (const room of rooms) {
    const place = placeOf(room);
    const gaps = rooms
      .filter((other) => other !== room)
      .map((other) => Math.hypot(placeOf(other).x - place.x, placeOf(other).y - place.y));
    expect(Math.min(...gaps)).toBeGreaterThan(3 * ROOM_RADIUS);
    const margins = [place.x - x, place.y - y, x + size - place.x, y + size - place.y];
    expect(Math.min(...margins)).toBeGreaterThan(ROOM_RADIUS);
  }
});

test.each([
  [{ guard: 1, pit: 1, bats: 0 }, ['pit', 'guard']],
  [{ guard: 0.5, pit: 1, bats: 0.1 }, ['guard', 'bats', 'pit']],
  [{ guard: 0, pit: 0, bats: 0 }, []],
])('a hint shows every hazard that a room may hold: %o', ({ guard, pit, bats }, drawn) => {
  const hint = { chances: { guard: [guard], pit: [pit], bats: [bats] } };
  const svg = htmlOf(Chances, { room: 1, hint });
  expect([...svg.matchAll(/cave-hazard cave-(\w+)/g)].map(([, name]) => name)).toEqual(drawn);
  expect(svg.includes('cave-safe')).toBe(drawn.length === 0);
});

test('only an impossibility reads 0% and only a certainty 100%', () => {
  expect([0, 0.001, 0.333, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '33%', '>99%', '100%']);
});

test('a turn is named and told', () => {
  const flight = moved(3, ['pit'], 5);
  expect([entered, flight, rumbled(1, [])].map(nameTurn)).toEqual([
    null,
    'Move 5, bats to 3',
    'Shoot 2',
  ]);
  expect(narrate(flight, { viewer: null, names: ['alice'] })).toBe(
    'alice is told: Giant bats whisked you away to a new cavern. You are in room 3, with exits to ' +
      '2, 4 and 12. You feel a cold wind blowing from a nearby cavern.',
  );
});
