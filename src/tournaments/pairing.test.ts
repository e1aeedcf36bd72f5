import { describe, expect, test } from 'vitest';
import { range, sum } from '../engine/lists.ts';
import { seededRandom } from '../engine/random.ts';
import { blankCard, isAvailable, pointsOf } from './card.ts';
import { planRoundRobin } from './round-robin.ts';
import { noteMeeting, notePresent, noteSatOut, scoreBye, scoreGame } from './scoring.ts';
import { rank } from './standings.ts';
import { pairRound, roundsFor } from './swiss.ts';

const field = (count) =>
  range(0, count - 1).map((number) => {
    const [id, card] = [String.fromCharCode(65 + number), { ...blankCard(count), came: true }];
    return { id, username: id, bot: false, number, withdrawn: false, attendance: 'present', card };
  });

function finish(pair, format, winner, absent = []) {
  noteMeeting(pair, format);
  const nobody = absent.length ? 'lost' : 'drawn';
  const outcomes = [0, 1].map((seat) =>
    winner === null ? nobody : winner === seat ? 'won' : 'lost',
  );
  return scoreGame(pair, format, { outcomes, absent }, absent.length ? 'timeout' : 'play');
}

const standingsOf = (entrants, format = 'swiss') =>
  rank(entrants, { format, status: 'ended' }).map(({ standing }) => standing);

/** Plays the rounds with random results. `inspect` sees each pairing before it is played. */
async function playSwiss(entrants, rounds, seed, { inspect, isAway } = {}) {
  const random = seededRandom(seed);
  const log = [];
  while (log.length < rounds) {
    const round = await pairRound(entrants, rounds - log.length, random);
    inspect?.(round);
    if (!round) break;
    const entries = entrants.map(() => ({ points: 0, satOut: true }));
    for (const numbers of round.games) {
      const pair = numbers.map((number) => entrants[number]);
      const absent = [0, 1].filter((seat) => isAway?.(pair[seat], log.length));
      const came = [0, 1].filter((seat) => !absent.includes(seat));
      for (const seat of came) notePresent(pair[seat]);
      const winner = absent.length ? (came[0] ?? null) : [0, 0, 1, 1, null][random(5)];
      const { points } = finish(pair, 'swiss', winner, absent);
      numbers.forEach((number, seat) => {
        const opponent = absent.length ? undefined : numbers[1 - seat];
        entries[number] = { points: points[seat], opponent, missed: absent.includes(seat) };
      });
    }
    if (round.bye !== undefined) {
      scoreBye(entrants[round.bye]);
      entries[round.bye] = { bye: true };
    }
    for (const entrant of entrants) if (entries[entrant.number].satOut) noteSatOut(entrant);
    log.push(entries);
    isAway?.(null, log.length);
  }
  return log;
}

/** Every way to pair a round with no repeat and no second bye, as lists of pairs. */
function* everyPairing(entrants) {
  const here = entrants.filter(isAvailable);
  const fewestByes = Math.min(...here.map(({ card }) => card.byes));
  function* pairUp([first, ...rest]) {
    if (!first) return yield [];
    for (const other of rest) {
      if (other ? first.card.met[other.number] : first.card.byes > fewestByes) continue;
      for (const more of pairUp(rest.filter((each) => each !== other))) {
        yield other ? [[first, other], ...more] : more;
      }
    }
  }
  if (here.length > 1) yield* pairUp(here.length % 2 === 1 ? [...here, null] : here);
}

const hadTwice = ({ card }, seat) => card.seats.slice(-2).join('') === `${seat}${seat}`;
const hadThrice = ({ card }) => /000|111/.test(card.seats.join(''));

describe('Swiss', () => {
  test.each([2, 3, 4, 5, 8, 9, 30, 31, 65, 255, 256])(
    '%i entrants all play each round, with no repeat, second bye or third seat running',
    async (count) => {
      const [entrants, rounds] = [field(count), roundsFor(count, null)];
      expect(await playSwiss(entrants, rounds, count)).toHaveLength(rounds);
      for (const { card } of entrants) {
        expect(Math.max(...card.met, card.byes)).toBe(1);
        expect(card.won + card.drawn + card.lost + card.byes).toBe(rounds);
        expect(Math.abs(2 * sum(card.seats) - card.seats.length)).toBeLessThanOrEqual(2);
      }
      expect(entrants.filter(hadThrice)).toEqual([]);
    },
  );

  test.each([
    [5, 5, 30],
    [6, 4, 60],
    [6, 5, 60],
    [8, 6, 10],
    [12, 5, 12],
  ])(
    '%i entrants play all of %i rounds, and no seat thrice running',
    async (count, rounds, runs) => {
      for (const seed of range(1, runs)) {
        const entrants = field(count);
        expect(await playSwiss(entrants, rounds, seed)).toHaveLength(rounds);
        expect(entrants.filter(hadThrice)).toEqual([]);
      }
    },
  );

  test.each([
    [7, 7],
    [10, 9],
    [16, 15],
  ])('%i entrants can all meet in %i rounds', async (count, rounds) => {
    expect(await playSwiss(field(count), rounds, count)).toHaveLength(rounds);
  });

  test('the bye goes to the lowest entrant who has not had one', async () => {
    const entrants = field(21);
    const inspect = ({ bye }) => {
      const due = entrants.filter(({ card }) => card.byes === 0);
      expect(pointsOf(entrants[bye])).toBe(Math.min(...due.map(pointsOf)));
    };
    await playSwiss(entrants, 7, 1, { inspect });
  });

  test.each([64, 200])('%i entrants meet others on about the same points', async (count) => {
    const entrants = field(count);
    const inspect = ({ games }) => {
      const gaps = games.map(([a, b]) => Math.abs(pointsOf(entrants[a]) - pointsOf(entrants[b])));
      expect(Math.max(...gaps)).toBeLessThanOrEqual(1);
      expect(gaps.filter((gap) => gap > 0).length).toBeLessThanOrEqual(6);
    };
    await playSwiss(entrants, 4, 2, { inspect });
  });

  test.each(range(1, 60))('with withdrawals and absentees, seed %i', async (seed) => {
    const random = seededRandom(seed);
    const entrants = field(4 + random(7));
    const rounds = roundsFor(entrants.length, 3 + random(3));
    for (const entrant of entrants) entrant.attendance = 'expected';
    for (const { card } of entrants) card.came = false;
    const [ghost] = entrants;
    const isAway = (entrant) => {
      if (entrant) return entrant === ghost || random(12) === 0;
      for (const each of entrants.slice(1)) {
        if (random(15) === 0) each.withdrawn = true;
        else if (each.attendance === 'absent' && random(2) === 0) notePresent(each);
      }
    };

    const inspect = (round) => {
      const ways = [...everyPairing(entrants)];
      expect(round === null).toBe(ways.length === 0);
      if (!round) return;
      const paired = [...round.games.flat(), round.bye ?? []].flat().sort();
      expect(paired).toEqual(entrants.filter(isAvailable).map(({ number }) => number));
      const thirds = round.games.flatMap((numbers) =>
        numbers.filter((number, seat) => hadTwice(entrants[number], seat)),
      );
      const clashes = (pair) => [0, 1].some((seat) => pair.every((each) => hadTwice(each, seat)));
      expect(thirds).toHaveLength(Math.min(...ways.map((way) => way.filter(clashes).length)));
    };
    const log = await playSwiss(entrants, rounds, seed, { inspect, isAway });

    // The tie-breaks again, round by round, as the regulations put them.
    const roundsOf = ({ number, card }) =>
      log.map((entries) => ({ points: Number(card.byePoints > 0), ...entries[number] }));
    const total = (entrant) => sum(roundsOf(entrant).map(({ points }) => points));
    const adjusted = (entrant) => {
      const own = roundsOf(entrant);
      const last = own.findLastIndex(({ satOut, missed }) => !satOut && !missed);
      return total(entrant) + own.slice(last + 1).filter(({ satOut }) => satOut).length / 2;
    };
    const standings = standingsOf(entrants);
    for (const entrant of entrants) {
      const own = roundsOf(entrant).map(({ opponent, points }) => ({
        points,
        worth: opponent === undefined ? total(entrant) : adjusted(entrants[opponent]),
      }));
      expect(standings.find(({ username }) => username === entrant.username)).toMatchObject({
        points: total(entrant),
        buchholz: sum(own.map(({ worth }) => worth)),
        sonnebornBerger: sum(own.map(({ worth, points }) => worth * points)),
        wins: own.filter(({ points }) => points === 1).length,
      });
    }
    expect(standings.find(({ username }) => username === ghost.username)).toMatchObject({
      points: 0,
      status: 'absent',
      rank: standings.at(-1).rank,
    });
  });
});

test.each([2, 7, 30])('a round robin of %i is whole, in whatever order games end', (count) => {
  const [entrants, random] = [field(count), seededRandom(count)];
  const [playing, seatings] = [[], []];
  do {
    playing.splice(random(playing.length), 1);
    for (const pair of planRoundRobin(entrants, playing, 2).games ?? []) {
      noteMeeting(pair, 'round-robin');
      playing.push(pair);
      seatings.push(`${pair[0].id} ${pair[1].id}`);
    }
    expect(new Set(playing.flat()).size).toBe(2 * playing.length);
  } while (playing.length > 0);
  expect(seatings).toHaveLength(count * (count - 1));
  expect(new Set(seatings).size).toBe(seatings.length);
});

describe('tie-breaks', () => {
  /** Each of `wins` is the winner's letter and then the loser's, or one letter for a bye. */
  function play(count, format, wins) {
    const entrants = field(count);
    for (const letters of wins.split(' ')) {
      const pair = [...letters].map((letter) => entrants.find(({ id }) => id === letter));
      if (pair.length === 1) scoreBye(pair[0]);
      else finish(pair, format, 0);
    }
    return entrants;
  }

  test('go by the strength of those who were beaten', () => {
    const entrants = play(4, 'round-robin', 'AC AD BA BC CD DB');
    expect(standingsOf(entrants, 'round-robin')).toMatchObject([
      { rank: 1, username: 'B', points: 2, sonnebornBerger: 3, buchholz: 4 },
      { rank: 2, username: 'A', points: 2, sonnebornBerger: 2, buchholz: 4 },
      { rank: 3, username: 'D', points: 1, sonnebornBerger: 2, buchholz: 5 },
      { rank: 4, username: 'C', points: 1, sonnebornBerger: 1, buchholz: 5 },
    ]);
  });

  test('count a bye as an opponent with one’s own points', () => {
    expect(standingsOf(play(5, 'swiss', 'AB CD E EA BC D AD CE B'))).toMatchObject([
      { rank: 1, username: 'B', buchholz: 6 },
      { rank: 1, username: 'E', buchholz: 6 },
      { rank: 3, username: 'A', buchholz: 5 },
      { rank: 3, username: 'C', buchholz: 5 },
      { rank: 5, username: 'D' },
    ]);
  });

  test('take nothing from a game with no result', () => {
    const entrants = play(6, 'swiss', 'AB CD EF');
    for (const numbers of ['02', '41', '35']) {
      const pair = [...numbers].map((number) => entrants[number]);
      noteMeeting(pair, 'swiss');
      scoreGame(pair, 'swiss', { outcomes: [null, null], absent: [] }, 'aborted');
    }
    expect(standingsOf(entrants).map((each) => each.rank)).toEqual([1, 1, 1, 4, 4, 4]);
  });
});
