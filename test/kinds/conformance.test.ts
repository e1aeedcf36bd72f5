import { describe, expect, test } from 'vitest';
import { builtInKinds } from '../../src/cli/built-in.ts';
import { History, type Viewer } from '../../src/engine/history.ts';
import { sum } from '../../src/engine/lists.ts';
import { pick, type Random, seededRandom } from '../../src/engine/random.ts';
import type { Rules, Tagged } from '../../src/engine/rules.ts';
import {
  foldEvents,
  ruleAction,
  ruleForfeit,
  ruleOpening,
  firstPosition,
} from '../../src/engine/ruling.ts';
import { turnsIn } from '../../src/engine/turns.ts';
import { facings, ships } from '../../src/kinds/battleship/fleet.ts';
import { rooms } from '../../src/kinds/treasure-hunt/cave.ts';

const kinds = await builtInKinds();
const kindNames = kinds.map(({ id }) => id);
const kindNamed = (id: string) => kinds.find((kind) => kind.id === id);
const firstOf = (rules: Rules) => {
  const { defaults, seats } = kinds.find((kind) => kind.rules === rules);
  return { ...firstPosition(rules, defaults, seats.min), defaults };
};
const seatsOf = (rules: Rules) => [...firstOf(rules).outcomes.keys()];

/** Any action of the kind, legal or not. */
const anyAction: Record<string, (random: Random) => Tagged & Record<string, unknown>> = {
  'connect-four': (random) => ({ type: 'drop', column: random(7) + 1 }),
  battleship: (random) => ({
    type: pick(['place', 'start', 'fire', 'fire', 'fire'], random),
    row: random(12),
    column: random(12),
    ship: pick(ships, random),
    facing: pick(facings, random),
  }),
  'treasure-hunt': (random) => ({
    type: random(30) === 0 ? 'hint' : pick(['move', 'shoot'], random),
    room: pick(rooms, random),
  }),
};

function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (!ArrayBuffer.isView(value)) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Random attempts from random seats, until the game ends. States are frozen to catch mutation. */
function playOut(kind: string, seed: number) {
  const { rules } = kindNamed(kind);
  const random = seededRandom(seed);
  const rulings = [deepFreeze(ruleOpening(rules, firstOf(rules), random))];
  for (let tries = 0; !rulings.at(-1).result && tries < 100_000; tries++) {
    const [seat, action] = [random(seatsOf(rules).length), anyAction[kind](random)];
    const context = { random, names: ['ada', 'bob'] };
    const ruling = ruleAction(rules, rulings.at(-1), seat, action, context);
    if ('events' in ruling) rulings.push(deepFreeze(ruling));
  }
  return { rulings, events: rulings.flatMap(({ events }) => events), last: rulings.at(-1) };
}

function historyOf(rules: Rules, events: Tagged[]) {
  const history = new History(rules, firstOf(rules).state);
  history.append(events, 0);
  return history;
}

describe.each(kindNames)('%s', (kind) => {
  const { rules } = kindNamed(kind);
  const viewers: Viewer[] = [...seatsOf(rules), null];
  const games = Array.from({ length: 25 }, (_, seed) => playOut(kind, seed));

  test('awaits someone until it ends, and ends once, with its last event', () => {
    for (const { rulings, events, last } of games) {
      expect(rulings.filter(({ awaiting }) => awaiting.length === 0)).toEqual([last]);
      expect(events.filter(({ type }) => type === 'ended')).toEqual([events.at(-1)]);
      expect(events.at(-1)).toEqual({ type: 'ended', ...last.result });
    }
  });

  test('replays from JSON to the same state', () => {
    for (const { events, last } of games) {
      const stored = JSON.parse(JSON.stringify(events));
      expect(foldEvents(rules, firstOf(rules).state, stored)).toEqual(last.state);
    }
  });

  test('polls in any chunks add up to the whole, numbered without gaps', () => {
    const random = seededRandom(1);
    for (const { rulings, events } of games) {
      for (const viewer of viewers) {
        const growing = new History(rules, firstOf(rules).state);
        const polled = [];
        for (const [index, ruling] of rulings.entries()) {
          growing.append(ruling.events, 0);
          if (random(3) > 0 && index < rulings.length - 1) continue;
          polled.push(...growing.tail(viewer, polled.length).events);
          growing.view(viewer);
        }
        const whole = historyOf(rules, events);
        expect(polled).toEqual(whole.tail(viewer, 0).events);
        expect(polled.map(({ seq }) => seq)).toEqual(polled.map((_, index) => index + 1));
        expect(growing.view(viewer)).toEqual(whole.view(viewer));
      }
    }
  });

  test('ignores an event that it does not know', () => {
    for (const { last } of games) {
      expect(rules.evolve(last.state, { type: 'invented-later' })).toEqual(last.state);
    }
  });

  test('shows everyone the whole truth once it has ended, by resignation too', () => {
    for (const { rulings, events, last } of games) {
      const half = rulings.slice(0, Math.floor(rulings.length / 2));
      const forfeit = { losers: [0], reason: 'resignation', binding: false } as const;
      const resigned = ruleForfeit(rules, half.at(-1), forfeit);
      const cutShort = [...half, resigned].flatMap((ruling) => ruling.events);
      for (const viewer of viewers) {
        expect(historyOf(rules, events).view(viewer)).toEqual(rules.present(last.state));
        expect(historyOf(rules, cutShort).view(viewer)).toEqual(rules.present(resigned.state));
      }
    }
  });

  test('lists each turn once, as its seat saw it', () => {
    for (const { events, last } of games) {
      const seen = seatsOf(rules).map((seat) => historyOf(rules, events).tail(seat, 0).events);
      const turns = turnsIn(rules, firstOf(rules).defaults, seen);
      const count = (state: unknown) => sum(seatsOf(rules).map((seat) => rules.turns(state, seat)));
      expect(turns).toHaveLength(count(last.state));
      expect(Array.from(turns, ({ before }) => count(before))).toEqual([...turns.keys()]);
    }
  });
});

interface Twins {
  /** Those who may not know the difference. */
  strangers: Viewer[];
  /** Plays a game whose secret is the first or the second. */
  play(
    twin: number,
    act: (seat: number, action: object) => void,
    deal: (e: Tagged[]) => void,
  ): void;
}

/** Two games that differ only in a secret. A kind that has none says `null`. */
const twins: Record<string, Twins | null> = {
  'connect-four': null,
  battleship: {
    strangers: [1, null],
    play(twin, act) {
      for (const [row, ship] of ships.entries()) {
        const column = ship === 'aircraft carrier' ? 1 : 1 + 5 * twin;
        act(0, { type: 'place', ship, row: row + 1, column, facing: 'west' });
        act(1, { type: 'place', ship, row: row + 1, column: 1, facing: 'west' });
      }
      act(1, { type: 'start' });
      for (const row of [1, 8, 9, 10]) {
        for (const seat of [0, 1]) act(seat, { type: 'fire', row, column: 2 });
      }
    },
  },
  'treasure-hunt': {
    strangers: [0, null],
    play(twin, act, deal) {
      const cave = twin
        ? { guard: 13, pits: [3, 18, 19], bats: [14, 16, 20] }
        : { guard: 18, pits: [3, 13, 14], bats: [12, 17, 19] };
      const entered = { type: 'entered', room: 1, senses: [], outcome: null };
      deal([{ type: 'arranged', cave }, entered]);
      act(0, { type: 'move', room: 2 });
      act(0, { type: 'shoot', room: 10 });
      act(0, { type: 'hint' });
    },
  },
};

test.each(kindNames.filter((kind) => twins[kind]))(
  'two %s games that differ only in a secret look the same to those who may not know it',
  (kind) => {
    const { rules } = kindNamed(kind);
    const [first, second] = [0, 1].map((twin) => {
      const events: Tagged[] = [];
      const state = () => foldEvents(rules, firstOf(rules).state, events);
      const act = (seat, action) => {
        const ruling = ruleAction(rules, { ...firstOf(rules), state: state() }, seat, action, {
          random: () => 0,
          names: [],
        });
        if ('code' in ruling) throw new Error(ruling.message);
        events.push(...ruling.events);
      };
      twins[kind].play(twin, act, (dealt) => events.push(...dealt));
      const history = historyOf(rules, events);
      const seen = twins[kind].strangers.map((who) => [history.tail(who, 0), history.view(who)]);
      return { truth: rules.present(state()), status: rules.status(state()), seen };
    });
    expect(first.truth).not.toEqual(second.truth);
    expect(first.seen).toEqual(second.seen);
    expect(first.status).toEqual(second.status);
  },
);
