import { Type } from 'parlour/kind';
import { checkKind, Table } from 'parlour/testing';
import { describe, expect, test } from 'vitest';
import checks from './fixtures/sealed-cards.checks.ts';
import kind from './fixtures/sealed-cards.ts';

const { rules } = kind;
const withRules = (changes) => ({ ...kind, rules: { ...rules, ...changes } });
/** The kind with something done to the events of each accepted action. */
const withEvents = (change) =>
  withRules({
    decide(...given) {
      const decision = rules.decide(...given);
      return Array.isArray(decision) ? change(decision, ...given) : decision;
    },
  });
const nextCard = ({ cards }, seat) => cards[(seat + 1) % cards.length];

test('a sound kind passes, the same way each time', () => {
  const report = checkKind(kind, checks, { games: 10 });
  expect(report.secrets).toBeGreaterThan(20);
  expect(checkKind(kind, checks, { games: 10 })).toEqual(report);
});

test('games cover every number of seats and the options that can go together', () => {
  const [counts, tops] = [new Set(), new Set()];
  const initial = (options, seats) => {
    counts.add(seats);
    tops.add(options.top);
    return rules.initial(options, seats);
  };
  const checkOptions = ({ top }) => (top === 9 ? 'Not nine' : null);
  checkKind({ ...withRules({ initial }), checkOptions }, checks);
  expect(counts).toEqual(new Set([2, 3, 4]));
  expect(tops).toEqual(new Set([2, 3, 4, 5, 6, 7, 8]));
});

test('a kind with no legalActions is played from its schemas', () => {
  expect(
    checkKind({ ...kind, legalActions: undefined }, checks, { games: 5 }).actions,
  ).toBeGreaterThan(9);
});

describe('a secret is caught leaking', () => {
  const open = (type) =>
    withRules({ audience: (event) => (event.type === type ? 'everyone' : rules.audience(event)) });

  test.each([
    ['when the deal is shown to all', open('dealt'), /events\.\d\.card/],
    ['when an action is shown to all', open('sealed'), /events\.\d+\.bid/],
    ['when there is no audience at all', withRules({ audience: undefined }), /events/],
    [
      'to one other seat',
      withRules({
        audience: (event) => (event.type === 'sealed' ? [event.seat, 1] : rules.audience(event)),
      }),
      /leaks to seat 1/,
    ],
    [
      'in a field of an open event',
      withEvents(([sealed, bid]) => [sealed, { ...bid, odd: sealed.bid % 2 }]),
      /events\.\d+\.odd/,
    ],
    [
      'in the number of open events',
      withEvents((events) => (events[0].bid > 1 ? [...events, { type: 'coughed' }] : events)),
      /coughed/,
    ],
    [
      'in the words of a refusal',
      withRules({
        decide: (state, seat, action) =>
          action.bid === 0
            ? { code: 'bad-bid', message: `That cannot beat ${nextCard(state, seat)}` }
            : rules.decide(state, seat, action),
      }),
      /refusal\.message is 'That cannot beat/,
    ],
    [
      'in whether an action is refused',
      {
        ...withRules({
          decide: (state, seat, action) =>
            action.bid === 1 && nextCard(state, seat) > 4
              ? { code: 'low', message: 'Too low' }
              : rules.decide(state, seat, action),
        }),
        legalActions: undefined,
      },
      /refusal is .*Too low/,
    ],
    [
      'in who is awaited',
      withRules({
        status(state) {
          const status = rules.status(state);
          return status.awaiting && state.cards[0] > 4
            ? { awaiting: status.awaiting.slice(-1) }
            : status;
        },
      }),
      /awaiting/,
    ],
  ])('%s', (_, leaky, where) => {
    expect(() => checkKind(leaky, checks)).toThrow(/^A secret leaks/);
    expect(() => checkKind(leaky, checks)).toThrow(where);
  });

  test('in the legal actions, through a variable that the rules share', () => {
    const firstCards = new WeakMap();
    const leaky = {
      ...withRules({
        // Each game has its own `origin`, which every view of it shares.
        initial: (...given) => ({ ...rules.initial(...given), origin: {} }),
        deal(state, random) {
          const events = rules.deal(state, random);
          firstCards.set(state.origin, events[0].card);
          return events;
        },
      }),
      legalActions: (view) => kind.legalActions(view).slice(firstCards.get(view.origin) % 2),
    };
    expect(() => checkKind(leaky, checks)).toThrow(/A secret leaks.*legalActions/);
  });
});

test('secrets that nothing tests are a failure', () => {
  expect(() => checkKind(kind)).toThrow(/has secrets, but nothing tests them/);
  expect(() => checkKind(kind, { mayKnow: (truth) => truth }, { games: 1 })).toThrow(
    /No secret was tested/,
  );
  const onlyWatchers = (truth, viewer) => (viewer === null ? checks.mayKnow(truth, null) : truth);
  expect(() => checkKind(kind, { mayKnow: onlyWatchers }, { games: 1 })).toThrow(
    /lets every seat tell/,
  );
});

const evolving = (change) =>
  withRules({ evolve: (state, event) => change(rules.evolve(state, event), event) });
let counter = 0;

test.each([
  ['never ends', withEvents(() => []), /has not ended after 10000 actions/],
  ['awaits nobody', withRules({ status: () => ({ awaiting: [] }) }), /Nobody is awaited/],
  ['lacks an outcome', withRules({ status: () => ({ outcomes: ['won'] }) }), /for each seat/],
  [
    'changes its state',
    withRules({ evolve: (state, event) => Object.assign(state, rules.evolve(state, event)) }),
    /evolve changed what it was given/,
  ],
  [
    'changes a set in its state',
    withRules({
      initial: (...given) => ({ ...rules.initial(...given), seen: new Set() }),
      evolve: (state, event) => (state.seen.add(event.type), rules.evolve(state, event)),
    }),
    /evolve changed what it was given/,
  ],
  [
    'puts a date in an event',
    withEvents((events) => [...events, { type: 'stamped', when: new Date(0) }]),
    /"stamped" is not plain JSON/,
  ],
  [
    'uses a field of Parlour',
    withEvents(([one, two]) => [one, { ...two, at: 1 }]),
    /reserved field `at`/,
  ],
  ['uses an event of Parlour', withEvents((all) => [...all, { type: 'ended' }]), /reserved/],
  [
    'folds differently each time',
    evolving((state) => ({ ...state, n: counter++ })),
    /do not replay to the same state/,
  ],
  [
    'has luck of its own',
    withEvents((events) => [...events, { type: 'rolled', n: counter++ }]),
    /luck from `random`/,
  ],
  [
    'heeds an unknown event',
    evolving((state, { type }) => ({ ...state, last: type })),
    /must ignore an unknown event/,
  ],
  [
    'lists an action that it refuses',
    { ...kind, legalActions: () => [1, 0].map((bid) => ({ type: 'bid', bid })) },
    /legal action {"type":"bid","bid":0} is refused: Bid from 1/,
  ],
  [
    'lists an action that fits no schema',
    { ...kind, legalActions: () => [{ type: 'bid', bid: 1, extra: 1 }] },
    /fits none of the schemas in `actions`/,
  ],
  ['lists no action', { ...kind, legalActions: () => [] }, /awaited, but has no legal action/],
  [
    'throws at an action that is not legal',
    withRules({ decide: (...given) => (given[2].bid === 0 ? null.boom : rules.decide(...given)) }),
    /It threw TypeError.*boom/,
  ],
  [
    'misdescribes its events',
    { ...kind, events: [Type.Object({ type: Type.Literal('dealt') })] },
    /fits none of the schemas in `events`/,
  ],
  [
    'misdescribes its view',
    { ...kind, view: Type.Object({ top: Type.String() }) },
    /view\/top must be string/,
  ],
  ['gives a bad example', { ...kind, exampleActions: [{ type: 'bid', bid: 9 }] }, /The example/],
  ['understates its length', { ...kind, mostTurns: () => 0 }, /mostTurns gives 0/],
  ['awaits a seat that left', withRules({ playOnWithout: () => [] }), /which has left the game/],
  ['never reveals', withRules({ reveal: undefined }), /must see the whole truth/],
  [
    'counts turns in twos',
    withRules({ turns: (...given) => 2 * rules.turns(...given) }),
    /`turns`/,
  ],
])('a kind that %s fails', (_, broken, message) => {
  expect(() => checkKind(broken, checks)).toThrow(message);
});

test('a failure names the seed that repeats it', () => {
  const broken = withEvents((events, { top, cards }) =>
    top === 9 && cards.length === 4 ? [{}] : events,
  );
  const failureOf = (settings) => {
    try {
      checkKind(broken, checks, settings);
    } catch (error) {
      return error;
    }
  };
  const { message, seed } = failureOf({ games: 500 });
  expect(message).toContain(`seed ${seed} (4 seats, options {"top":9})`);
  expect(seed).toBeGreaterThan(1);
  expect(failureOf({ seed, games: 1 }).message).toBe(message);
});

describe('a table', () => {
  test('plays a game, and shows each viewer their own side', () => {
    const table = new Table(kind, { seats: 3, options: { top: 3 }, random: () => 4 });
    table.act(1, { type: 'bid', bid: 3 });
    expect(table.view(1)).toMatchObject({ cards: [null, 4, null], bids: [null, 3, null] });
    expect(table.events(null)).toEqual([{ type: 'bid', seat: 1 }]);
    expect([table.legalActions(0).length, table.legalActions(1).length]).toEqual([3, 0]);
    table.resign(2);
    expect([table.awaiting, table.outcomes]).toEqual([[0], [null, null, 'lost']]);
    table.act(0, { type: 'bid', bid: 1 });
    expect(table.result).toEqual({ winner: 1, reason: 'play' });
    expect(table.refusal(0, { type: 'bid', bid: 1 }).code).toBe('game-over');
  });

  test('refuses what a server would', () => {
    expect(() => new Table(kind, { seats: 5 })).toThrow('from 2 to 4');
    expect(() => new Table(kind, { options: { top: 10 } })).toThrow('do not fit');
    expect(() => new Table(kind).act(0, { type: 'bid', bid: 0 })).toThrow('bad-bid');
    expect(() => new Table(kind).act(2, { type: 'bid', bid: 1 })).toThrow('no seat 2');
  });
});
