import { expect, test, vi } from 'vitest';
import { range } from '../engine/lists.ts';
import { seededRandom } from '../engine/random.ts';
import { outcomesOf } from '../engine/rules.ts';
import { searchAction } from './tree-search.ts';

/** A game whose one event holds the next state. `moves` gives each action's effect, by its name. */
function game(moves, status) {
  return {
    legalActions: (state, seat) => Object.keys(moves(state, seat)).map((type) => ({ type })),
    rules: {
      present: (state) => state,
      evolve: (_, { next }) => next,
      decide: (state, seat, { type }, { random }) => [{ next: moves(state, seat)[type](random) }],
      status,
    },
  };
}

/** What the search chooses with each of a few seeds. It has no limit of time. */
function choices(kind, state, { seats = 2, seat = 0, level = 'hard' } = {}) {
  const choose = (seed) =>
    searchAction({ kind, state, seats, seat, level }, seededRandom(seed), Infinity).type;
  return [...new Set(range(1, 5).map(choose))];
}

/** Each takes one to three stones in turn, and whoever takes the last wins. */
function nim(seats: number) {
  const take = ({ stones }, seat) =>
    Object.fromEntries(
      range(1, Math.min(3, stones)).map((n) => [n, () => ({ stones: stones - n, last: seat })]),
    );
  return game(take, ({ stones, last }) =>
    stones > 0 ? { awaiting: [(last + 1) % seats] } : { outcomes: outcomesOf(seats, [last]) },
  );
}

const endsAs = (state) => (state.outcomes ? state : { awaiting: state.awaiting ?? [0] });

test.each([5, 10, 15])('best leaves a multiple of four from %i stones', (stones) => {
  expect(choices(nim(2), { stones }, { level: 'best' })).toEqual([`${stones % 4}`]);
});

test('even easy takes a win that is there, from any of eight seats', () => {
  expect(choices(nim(8), { stones: 3 }, { seats: 8, seat: 6, level: 'easy' })).toEqual(['3']);
});

test('it stops once the win is proved', () => {
  const kind = nim(2);
  const decide = vi.spyOn(kind.rules, 'decide');
  choices(kind, { stones: 6 }, { level: 'best' });
  expect(decide.mock.calls.length).toBeLessThan(1000);
});

test('each seat plays for itself, and a shared win is a win', () => {
  const ending = (winners) => () => ({ outcomes: outcomesOf(3, winners) });
  const moves = ({ awaiting }) =>
    ({
      0: { askOne: () => ({ awaiting: [1] }), askTwo: () => ({ awaiting: [2] }), draw: ending([]) },
      1: { giveAway: ending([0]), keep: ending([1]) },
      2: { share: ending([0, 2]), giveAway: ending([1]) },
    })[awaiting[0]];
  expect(choices(game(moves, endsAs), { awaiting: [0] }, { seats: 3 })).toEqual(['askTwo']);
});

test.each([
  [2, 'settle'],
  [8, 'gamble'],
])('with %i chances in 10, and a draw on offer, it will %s', (chances, choice) => {
  const moves = () => ({
    gamble: (random) => ({ outcomes: [random(10) < chances ? 'won' : 'lost'] }),
    settle: () => ({ outcomes: ['drawn'] }),
  });
  expect(choices(game(moves, endsAs), {}, { seats: 1 })).toEqual([choice]);
});

test('it counts on seeing a throw before it has to answer it', () => {
  const call = (face, coin) => () => ({ outcomes: [face === coin ? 'won' : 'lost'] });
  const moves = ({ coin }) =>
    coin === undefined
      ? {
          toss: (random) => ({ coin: random(2) }),
          gamble: (random) => ({ outcomes: [random(10) < 7 ? 'won' : 'lost'] }),
        }
      : { heads: call(0, coin), tails: call(1, coin) };
  expect(choices(game(moves, endsAs), {}, { seats: 1 })).toEqual(['toss']);
});

test('when several seats are awaited, it acts for its own and expects the others to answer', () => {
  // Seat 0 wins by matching seat 1, but has no 3 to match with.
  const moves = (picks, seat) =>
    Object.fromEntries(range(1, 2 + seat).map((n) => [n, () => picks.with(seat, n)]));
  const status = (picks) =>
    picks.includes(0)
      ? { awaiting: [0, 1].filter((seat) => picks[seat] === 0) }
      : { outcomes: outcomesOf(2, [picks[0] === picks[1] ? 0 : 1]) };
  expect(choices(game(moves, status), [0, 0], { seat: 1 })).toEqual(['3']);
});

test('it answers in a game that need never end, and prefers that to losing', () => {
  const moves = ({ safe }) => ({
    wait: () => ({ safe: true }),
    rest: () => ({ safe: true }),
    ...(!safe && { jump: () => ({ outcomes: ['lost'] }) }),
  });
  expect(choices(game(moves, endsAs), {}, { seats: 1, level: 'medium' })).not.toContain('jump');
});

test('with no time at all, it still gives a legal action', () => {
  const task = { kind: nim(2), state: { stones: 50 }, seats: 2, seat: 0, level: 'best' };
  expect(searchAction(task, seededRandom(1), 0).type).toMatch(/^[123]$/);
});

test('it says so if the rules refuse a legal action, or there is none', () => {
  const refusing = nim(2);
  refusing.rules.decide = () => ({ code: 'no', message: 'Not that' });
  expect(() => choices(refusing, { stones: 1 })).toThrow(
    '{"type":"1"}, which was refused: Not that',
  );
  expect(() => choices(nim(2), { stones: 0 })).toThrow(
    'Seat 0 is awaited, but has no legal action',
  );
});
