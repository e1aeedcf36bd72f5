import { describe, expect, test } from 'vitest';
import { range, seededRandom } from 'parlour/kind';
import { dealCave, exitsOf, rooms, sensesIn } from './cave.ts';
import { rules } from './rules.ts';
import { fold } from './state.ts';
import { act, after, deal, enter, eventsOf } from './testing.ts';

const far = { guard: 18, pits: [13, 16, 19], bats: [13, 17, 20] };
const move = (room) => ({ type: 'move', room });
const shoot = (room) => ({ type: 'shoot', room });
const random = seededRandom(1);
const fromRoomOne = (cave, action, source = random) =>
  rules.present(act(enter({ ...far, ...cave }, 1), action, source));
const repeat = (times, work) => range(1, times).map(work);
const share = (items, test) => items.filter(test).length / items.length;

describe('the cave', () => {
  test('has two-way tunnels and no loop shorter than five, as a dodecahedron does', () => {
    for (const room of rooms) {
      for (const exit of exitsOf(room)) expect(exitsOf(exit)).toContain(room);
      expect(new Set([...exitsOf(room), ...exitsOf(room).flatMap(exitsOf)]).size).toBe(10);
    }
  });

  test('gives each sense once and in order, for adjacent rooms only', () => {
    const cave = { guard: 5, pits: [2, 8, 20], bats: [2, 5, 19] };
    expect(sensesIn(cave, 1)).toEqual(['bats', 'guard', 'pit']);
    expect(sensesIn(cave, 5)).toEqual([]);
    expect(sensesIn(cave, 7)).toEqual(['pit']);
  });
});

describe('the deal', () => {
  const draws = [];
  const source = seededRandom(2);
  const deals = repeat(30_000, () => {
    let count = 0;
    const dealt = dealCave((bound) => (count++, source(bound)));
    draws.push(count);
    return dealt;
  });

  test('has three pits, three colonies and an entrance with nothing in or next to it', () => {
    for (const { cave, entrance } of deals.slice(0, 2000)) {
      expect([new Set(cave.pits).size, new Set(cave.bats).size]).toEqual([3, 3]);
      const near = [entrance, ...exitsOf(entrance)];
      expect([cave.guard, ...cave.pits, ...cave.bats].filter((r) => near.includes(r))).toEqual([]);
    }
  });

  test('favours no room, and lets different hazards share one', () => {
    for (const room of rooms) {
      expect(share(deals, ({ entrance }) => entrance === room)).toBeCloseTo(0.05, 2);
      expect(share(deals, ({ cave }) => cave.guard === room)).toBeCloseTo(0.05, 2);
      expect(Math.abs(share(deals, ({ cave }) => cave.pits.includes(room)) - 0.15)).toBeLessThan(
        0.01,
      );
      expect(Math.abs(share(deals, ({ cave }) => cave.bats.includes(room)) - 0.15)).toBeLessThan(
        0.01,
      );
    }
    expect(share(deals, ({ cave }) => cave.pits.includes(cave.guard))).toBeCloseTo(0.15, 1);
  });

  test('is made again about 0.4% of the time', () => {
    const once = Math.min(...new Set(draws));
    expect(Math.abs(share(draws, (count) => count > once) - 0.004)).toBeLessThan(0.0012);
  });
});

describe('moving', () => {
  test('reaches an empty room and costs a turn', () => {
    const hunt = act(enter({ ...far, guard: 3 }, 1), move(2), random);
    expect(rules.present(hunt)).toMatchObject({ room: 2, exits: [1, 10, 3], senses: ['guard'] });
    expect([rules.turns(hunt, 0), rules.status(hunt)]).toEqual([1, { awaiting: [0] }]);
  });

  test.each([move(3), move(1), shoot(0), shoot(21)])('refuses %o from room 1', (action) => {
    expect(rules.decide(enter(far, 1), 0, action, { random, names: [] })).toEqual({
      code: 'not-adjacent',
      message: `Room ${action.room} is not next to room 1: exits go to 2, 8, 5`,
    });
  });

  test('into a pit loses', () => {
    const hunt = act(enter({ ...far, pits: [2, 16, 19] }, 1), move(2), random);
    expect([rules.present(hunt).outcome, rules.status(hunt)]).toEqual([
      'pit',
      { outcomes: ['lost'] },
    ]);
  });

  test('meets the guard before bats or a pit', () => {
    const cave = { guard: 2, pits: [2, 16, 19], bats: [2, 17, 20] };
    expect(fromRoomOne(cave, move(2))).toMatchObject({ room: 2, outcome: 'guard' });
  });

  test('meets bats before a pit, and they settle in any room without bats', () => {
    const cave = { guard: 18, pits: [2, 18, 19], bats: [2, 17, 20] };
    const views = repeat(400, () => fromRoomOne(cave, move(2)));
    expect(new Set(views.map(({ room }) => room))).toEqual(
      new Set(rooms.filter((room) => !cave.bats.includes(room))),
    );
    for (const { room, outcome, trail, cave: now } of views) {
      expect(outcome).toBe({ 18: 'guard', 19: 'pit' }[room] ?? null);
      expect(trail.at(-1)).toMatchObject({ target: 2, carried: true });
      expect(now).toEqual({ ...cave, bats: [room, 17, 20] });
    }
  });

  test('wakes settled bats only on entering their room again', () => {
    const first = () => 0;
    const landed = act(enter({ ...far, bats: [2, 17, 20] }, 1), move(2), first);
    const left = act(act(landed, shoot(5), first), move(5), first);
    expect(rules.present(left)).toMatchObject({ room: 5, senses: ['bats'] });
    expect(act(left, move(1), first).trail.last).toMatchObject({ carried: true, room: 2 });
  });
});

describe('shooting', () => {
  test('the guard wins, unassisted', () => {
    const hunt = act(enter({ ...far, guard: 8 }, 1), shoot(8), random);
    expect([rules.status(hunt), rules.assisted(hunt)]).toEqual([{ outcomes: ['won'] }, false]);
  });

  test('past the guard moves it half of the time, perhaps onto the player', () => {
    const views = repeat(6000, () => fromRoomOne({ guard: 2 }, shoot(5)));
    for (const [room, chance] of [
      [2, 1 / 2],
      [1, 1 / 6],
      [10, 1 / 6],
      [3, 1 / 6],
    ]) {
      expect(Math.abs(share(views, ({ cave }) => cave.guard === room) - chance)).toBeLessThan(0.02);
    }
    for (const { room, cave, trail, outcome, senses } of views.slice(0, 200)) {
      expect([room, trail.at(-1).rumbled]).toEqual([1, cave.guard !== 2]);
      expect(outcome).toBe(cave.guard === 1 ? 'guard' : null);
      expect(senses).toEqual(cave.guard === 2 ? ['guard'] : []);
    }
  });
});

test('the visible events hold no cave until it is revealed', () => {
  for (const seed of range(1, 100)) {
    const source = seededRandom(seed);
    const start = rules.initial({ fair: seed % 2 === 0 });
    const events = rules.deal(start, source);
    let hunt = after(start, events);
    while (!hunt.trail.last.outcome) {
      const room = exitsOf(hunt.trail.last.room)[source(3)];
      const next = eventsOf(hunt, [move(room), shoot(room), { type: 'hint' }][source(3)], source);
      events.push(...next);
      hunt = after(hunt, next);
    }
    const visible = (all) => all.filter((event) => rules.audience(event) !== 'nobody');
    const view = (all) => fold.present(visible(all).reduce(fold.evolve, fold.initial({})));
    expect(JSON.stringify(visible(events))).not.toMatch(/cave|pits/);
    expect(view(events)).toEqual({ ...rules.present(hunt), cave: null });
    expect(view([...events, ...rules.reveal(hunt)]).cave).toEqual(hunt.cave);
  }
});

describe('a hint', () => {
  const hinted = act(deal(false, seededRandom(3)), { type: 'hint' }, random);

  test('costs no turn, lasts until the next, and marks the game for good', () => {
    expect(rules.turns(hinted, 0)).toBe(0);
    const next = act(hinted, rules.present(hinted).hint.action, random);
    expect(rules.present(next)).toMatchObject({ hint: null, hinted: true });
    expect(rules.assisted(next)).toBe(true);
  });

  test('adds nothing when asked for again', () => {
    expect(eventsOf(hinted, { type: 'hint' }, random)).toEqual([]);
  });
});
