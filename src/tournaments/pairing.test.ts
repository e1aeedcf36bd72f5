import { describe, expect, test } from 'vitest';
import { range } from '../engine/lists.ts';
import { seededRandom } from '../engine/random.ts';
import { blankCard, noteMeeting, pointsOf } from './card.ts';
import { planRoundRobin } from './round-robin.ts';
import { scoreBye, scoreGame } from './scoring.ts';
import { rank } from './standings.ts';
import { planSwiss, roundsFor } from './swiss.ts';

const field = (count) =>
  range(0, count - 1).map((number) => {
    const [id, card] = [`p${number}`, blankCard(count)];
    return { id, username: id, bot: false, number, withdrawn: false, card };
  });

const finish = (pair, winner) => scoreGame(0, pair, { winner, reason: 'play', came: [0, 1] });

/** Plays the rounds with random results. `inspect` sees each plan before it is played. */
function playSwiss(count, rounds, seed, inspect = () => undefined) {
  const [entrants, random] = [field(count), seededRandom(seed)];
  const tournament = { clock: { seconds: 60 }, games_per_pair: null, rounds, round: 0 };
  for (;;) {
    const plan = planSwiss({ tournament, entrants, tables: [], random });
    if (!plan.round) return { entrants, played: tournament.round };
    inspect(plan, entrants);
    tournament.round = plan.round;
    if (plan.bye) scoreBye(plan.bye);
    for (const pair of plan.games) {
      noteMeeting(pair);
      finish(pair, [0, 0, 1, 1, null][random(5)]);
    }
  }
}

test.each(['123', '312', '213', '321', '231'])(
  'a latecomer keeps a walkover when games end in the order %s',
  (order) => {
    const [late, first, gone, third] = field(4);
    const games = {
      1: [[late, first], { winner: 1, reason: 'timeout', came: [] }],
      2: [[gone, late], { winner: 1, reason: 'timeout', came: [] }],
      3: [[late, third], { winner: 0, reason: 'play', came: [0, 1] }],
    };
    for (const pairing of order) scoreGame(Number(pairing), ...games[pairing]);
    expect([pointsOf(late), late.card.attendance]).toEqual([2, 'came']);
  },
);

describe('Swiss', () => {
  test.each([2, 3, 4, 5, 8, 9, 30, 31, 255, 256])(
    '%i entrants all play each round, with no repeat and no second bye',
    (count) => {
      const rounds = roundsFor(count, null);
      const { entrants, played } = playSwiss(count, rounds, count);
      expect(played).toBe(rounds);
      for (const { card } of entrants) {
        expect(Math.max(...card.met, card.byes)).toBe(1);
        expect(card.won + card.drawn + card.lost + card.byes).toBe(rounds);
        expect(Math.abs(card.seatBalance)).toBeLessThanOrEqual(3);
      }
    },
  );

  test('it ends early rather than repeat a pairing', () => {
    const lengths = range(1, 40).map((seed) => {
      const { entrants, played } = playSwiss(6, 5, seed);
      expect(Math.max(...entrants.flatMap(({ card }) => card.met))).toBe(1);
      return played;
    });
    expect(new Set(lengths)).toEqual(new Set([3, 5]));
  });

  test('the bye goes to the lowest entrant who has not had one', () => {
    playSwiss(21, 7, 1, ({ bye }, entrants) => {
      const due = entrants.filter(({ card }) => card.byes === 0);
      expect(pointsOf(bye)).toBe(Math.min(...due.map(pointsOf)));
    });
  });

  test('entrants meet others on about the same points', () => {
    playSwiss(64, 4, 2, ({ games }) => {
      const gaps = games.map(([a, b]) => Math.abs(pointsOf(a) - pointsOf(b)));
      expect(Math.max(...gaps)).toBeLessThanOrEqual(1);
      expect(gaps.filter((gap) => gap > 0).length).toBeLessThanOrEqual(6);
    });
  });
});

test.each([2, 7, 30])('a round robin of %i is whole, in whatever order games end', (count) => {
  const [entrants, random] = [field(count), seededRandom(count)];
  const [tables, seatings] = [[], []];
  do {
    if (tables.length > 0) finish(tables.splice(random(tables.length), 1)[0].pair, 0);
    const hall = { tournament: { games_per_pair: 2 }, entrants, tables, random };
    for (const pair of planRoundRobin(hall).games ?? []) {
      noteMeeting(pair);
      tables.push({ pair, missing: [], silence: 0 });
      seatings.push(`${pair[0].id} ${pair[1].id}`);
    }
    expect(new Set(tables.flatMap(({ pair }) => pair)).size).toBe(2 * tables.length);
  } while (tables.length > 0);
  expect(seatings).toHaveLength(count * (count - 1));
  expect(new Set(seatings).size).toBe(seatings.length);
});

test('ties are broken by the strength of those who were beaten', () => {
  const entrants = field(4);
  // p0 and p1 finish on 2, p2 and p3 on 1. p1 beat p0, and p3 beat p1.
  for (const numbers of ['02', '03', '10', '12', '23', '31']) {
    const pair = [...numbers].map((number) => entrants[number]);
    noteMeeting(pair);
    finish(pair, 0);
  }
  expect(rank(entrants, 'round-robin').map(({ standing }) => standing)).toMatchObject([
    { rank: 1, username: 'p1', points: 2, sonnebornBerger: 3, buchholz: 4 },
    { rank: 2, username: 'p0', points: 2, sonnebornBerger: 2, buchholz: 4 },
    { rank: 3, username: 'p3', points: 1, sonnebornBerger: 2, buchholz: 5 },
    { rank: 4, username: 'p2', points: 1, sonnebornBerger: 1, buchholz: 5 },
  ]);
});
