import { expect, test } from 'vitest';
import { range } from './lists.ts';
import { seededRandom } from './random.ts';
import {
  firstPosition,
  leftGame,
  ruleAbort,
  ruleAction,
  ruleForfeit,
  ruleOpening,
} from './ruling.ts';

const random = seededRandom(1);

/** An action is its own event, and may say what the status is to be. */
const strict = {
  initial: (_options, seats) => ({ status: { awaiting: range(0, seats - 1) }, movers: [] }),
  evolve: (state, { type, seat, status = state.status }) => ({
    status,
    movers: type === 'moved' ? [...state.movers, seat] : state.movers,
  }),
  deal: () => [{ type: 'dealt' }],
  decide: (_state, seat, action) => [{ ...action, seat }],
  status: ({ status }) => status,
  turns: ({ movers }, seat) => movers.filter((each) => each === seat).length,
  reveal: () => [{ type: 'revealed' }],
};
const lenient = {
  ...strict,
  playOnWithout: ({ status }, seat) => [
    { type: 'skipped', status: { awaiting: status.awaiting.filter((each) => each !== seat) } },
  ],
};

const move = (position, seat, status?) =>
  ruleAction(strict, position, seat, { type: 'moved', status }, { random, names: [] });
const after = (seats, movers = range(0, seats - 1)) =>
  movers.reduce((position, seat) => move(position, seat), firstPosition(strict, {}, seats));
const forfeit = (rules, position, losers, terms = {}) =>
  ruleForfeit(rules, position, { losers, reason: 'resignation', binding: false, random, ...terms });
const typesIn = ({ events }) => events.map(({ type }) => type);

test('a game opens with its deal', () => {
  expect(ruleOpening(strict, firstPosition(strict, {}, 3), random)).toMatchObject({
    events: [{ type: 'dealt' }],
    awaiting: [0, 1, 2],
    outcomes: [null, null, null],
    result: null,
  });
});

test.each([
  [['lost', 'lost', 'won'], 2],
  [['won', 'lost', 'won'], null],
  [['drawn', 'drawn', 'drawn'], null],
])('an ending of %j reveals the secrets, and its winner is %s', (outcomes, winner) => {
  const ruling = move(after(3), 0, { outcomes });
  expect(ruling).toMatchObject({ outcomes, awaiting: [], result: { winner, reason: 'play' } });
  expect(typesIn(ruling)).toEqual(['moved', 'revealed', 'ended']);
});

test.each([
  ['one player', after(1, []), [0], {}, ['lost']],
  ['all have moved', after(3), [1], {}, ['won', 'lost', 'won']],
  ['one has not moved', after(3, [0, 1]), [1], {}, [null, null, null]],
  ['the loser has not moved', after(2, [0]), [1], {}, [null, null]],
  ['it is binding', after(2, []), [1], { binding: true }, ['won', 'lost']],
  ['all forfeit', after(2), [0, 1], {}, ['lost', 'lost']],
])('a forfeit ends the game: %s', (_case, position, losers, terms, outcomes) => {
  const reason = outcomes.includes(null) ? 'aborted' : 'resignation';
  expect(forfeit(strict, position, losers, terms)).toMatchObject({ outcomes, result: { reason } });
});

test.each(range(3, 8))('%i seats play on, as they leave at random, until one is left', (seats) => {
  let position = move(after(seats), 0);
  while (position.awaiting.length > 2) {
    const { awaiting } = position;
    const loser = awaiting[random(awaiting.length)];
    position = forfeit(lenient, position, [loser], { reason: 'timeout' });
    expect(typesIn(position)).toEqual(['timed-out', 'skipped']);
    expect(position.awaiting).toEqual(awaiting.filter((seat) => seat !== loser));
    expect(move(position, loser)).toBe(leftGame);
  }
  const [loser, winner] = position.awaiting;
  expect(forfeit(lenient, position, [loser])).toMatchObject({
    result: { winner, reason: 'resignation' },
    outcomes: range(0, seats - 1).map((seat) => (seat === winner ? 'won' : 'lost')),
  });
});

test('a seat that has left loses whatever the rules say, unless the game is aborted', () => {
  const position = forfeit(lenient, after(3), [0]);
  const ending = move(position, 1, { outcomes: ['won', 'won', 'lost'] });
  expect(ending).toMatchObject({ outcomes: ['lost', 'won', 'lost'], result: { winner: 1 } });
  expect(ruleAbort(strict, position).outcomes).toEqual([null, null, null]);
});

test('a seat that is out has lost at once, and does not win when another resigns', () => {
  const position = move(after(3), 0, { awaiting: [0, 1], out: [2] });
  expect(position).toMatchObject({ outcomes: [null, null, 'lost'], result: null });
  expect(move(position, 2)).toBe(leftGame);
  expect(forfeit(strict, position, [0]).outcomes).toEqual(['lost', 'won', 'lost']);
});
