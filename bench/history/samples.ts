// Games played at random by the real rules, of which a history is made by copying.
import { itemAt, range, sum } from '../../src/engine/lists.ts';
import { pick, type Random, shuffled } from '../../src/engine/random.ts';
import type { Result, Seat, Tagged } from '../../src/engine/rules.ts';
import { firstPosition, type Position, ruleAction, ruleOpening } from '../../src/engine/ruling.ts';
import { randomFleet } from '../../src/kinds/battleship/fleet.ts';
import type { LoadedKind } from '../../src/loader/load-kind.ts';

export interface Sample {
  kind: LoadedKind;
  /** As JSON. */
  events: string;
  awaiting: Seat[];
  turns: number;
  result: Result | null;
  outcomes: Position['outcomes'];
}

/** Gives a seat's next try, which the rules may refuse. */
type Tries = (seat: Seat) => Tagged;

const triesOf: Record<string, (random: Random) => Tries> = {
  'connect-four': (random) => () => ({ type: 'drop', column: 1 + random(7) }),
  'treasure-hunt': (random) => () => ({
    type: pick(['move', 'shoot'], random),
    room: 1 + random(20),
  }),
  battleship(random) {
    const shots = range(0, 99).map((n) => ({
      type: 'fire',
      row: 1 + Math.floor(n / 10),
      column: 1 + (n % 10),
    }));
    const plans = [0, 1].map(() => [
      ...randomFleet(10, random).map((placement) => ({ type: 'place', ...placement })),
      { type: 'start' },
      ...shuffled(shots, random),
    ]);
    return (seat) => itemAt(itemAt(plans, seat).splice(0, 1), 0);
  },
};

/** Plays to the end, or for as many `actions` as are given. */
export function playSample(kind: LoadedKind, random: Random, actions = Infinity): Sample {
  const { rules, defaults, seats } = kind;
  const next = triesOf[kind.id]?.(random);
  if (!next) throw new Error(`There is no way to play ${kind.id} at random`);
  let ruling = ruleOpening(rules, firstPosition(rules, defaults, seats.min), random);
  const events = [...ruling.events];
  for (let taken = 0; !ruling.result && taken < actions;) {
    const seat = itemAt(ruling.awaiting, 0);
    const answer = ruleAction(rules, ruling, seat, next(seat), { random, names: ['', ''] });
    if ('code' in answer) continue;
    ruling = answer;
    events.push(...answer.events);
    taken += 1;
  }
  const { state, awaiting, result, outcomes } = ruling;
  const turns = sum(outcomes.map((_, seat) => rules.turns(state, seat)));
  return { kind, events: JSON.stringify(events), awaiting, turns, result, outcomes };
}
