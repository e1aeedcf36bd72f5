import type { Random } from './random.ts';
import type {
  CommonEvent,
  Context,
  Outcome,
  Refusal,
  Result,
  Rules,
  Seat,
  Tagged,
} from './rules.ts';

/** Where a game stands. */
export interface Position {
  state: unknown;
  /** One for each seat. While the game goes on, only a seat that has left or is out has one. */
  outcomes: readonly (Outcome | null)[];
}

/** Events that are about to be appended, and where they leave the game. */
export interface Ruling extends Position {
  events: Tagged[];
  awaiting: Seat[];
  result: Result | null;
}

export interface Forfeit {
  losers: readonly Seat[];
  reason: 'resignation' | 'timeout';
  /** Whether the players agreed to the game beforehand, as they do by entering a tournament. */
  binding: boolean;
  /** Without it the game ends, even if its rules could play on. */
  random?: Random;
}

export const leftGame: Refusal = { code: 'left-game', message: 'You are out of this game' };

export function foldEvents(rules: Rules, state: unknown, events: readonly Tagged[]): unknown {
  return events.reduce((before, event) => rules.evolve(before, event), state);
}

export function firstPosition(rules: Rules, options: object, seats: number): Position {
  return { state: rules.initial(options, seats), outcomes: Array<null>(seats).fill(null) };
}

export function ruleOpening(rules: Rules, first: Position, random: Random): Ruling {
  return ruleEvents(rules, first, rules.deal?.(first.state, random) ?? []);
}

export function ruleAction(
  rules: Rules,
  position: Position,
  seat: Seat,
  action: Tagged,
  context: Context,
): Ruling | Refusal {
  if (position.outcomes[seat]) return leftGame;
  const decision = rules.decide(position.state, seat, action, context);
  return Array.isArray(decision) ? ruleEvents(rules, position, decision) : decision;
}

export function ruleSeating(rules: Rules, position: Position, seat: Seat): Ruling {
  const seated: CommonEvent = { type: 'seated', seat };
  return ruleEvents(rules, position, [seated]);
}

export function ruleForfeit(rules: Rules, position: Position, forfeit: Forfeit): Ruling {
  const { losers, reason, binding, random } = forfeit;
  const outcomes = position.outcomes.map((was, seat) => (losers.includes(seat) ? 'lost' : was));
  const seats = [...outcomes.keys()];
  const remaining = seats.filter((seat) => !outcomes[seat]);
  const type = reason === 'resignation' ? 'resigned' : 'timed-out';
  const leaving = (seat: Seat): CommonEvent => ({ type, seat });

  if (random && rules.playOnWithout && remaining.length > 1) {
    let { state } = position;
    const events: Tagged[] = [];
    for (const seat of losers) {
      state = rules.evolve(state, leaving(seat));
      const following = rules.playOnWithout(state, seat, random);
      state = foldEvents(rules, state, following);
      events.push(leaving(seat), ...following);
    }
    return ruleEvents(rules, { state: position.state, outcomes }, events, reason);
  }

  // The ending itself says that time ran out.
  const events = reason === 'resignation' ? losers.map(leaving) : [];
  const hasPlayed = (seat: Seat): boolean => rules.turns(position.state, seat) > 0;
  const agreed = binding || seats.length === 1 || [...losers, ...remaining].every(hasPlayed);
  const final = outcomes.map((outcome) => outcome ?? 'won');
  return agreed ? end(rules, position, events, final, reason) : abort(rules, position, events);
}

export function ruleAbort(rules: Rules, position: Position): Ruling {
  return abort(rules, position, []);
}

function abort(rules: Rules, position: Position, events: Tagged[]): Ruling {
  const outcomes = position.outcomes.map(() => null);
  return end(rules, position, events, outcomes, 'aborted');
}

function ruleEvents(
  rules: Rules,
  before: Position,
  events: Tagged[],
  reason: Result['reason'] = 'play',
): Ruling {
  const state = foldEvents(rules, before.state, events);
  const status = rules.status(state);
  if ('awaiting' in status) {
    const outcomes = (status.out ?? []).reduce(
      (known, seat) => (known[seat] ? known : known.with(seat, 'lost')),
      before.outcomes,
    );
    return { events, state, outcomes, awaiting: status.awaiting, result: null };
  }
  const outcomes = before.outcomes.map((left, seat) => left ?? status.outcomes[seat] ?? 'lost');
  return end(rules, before, events, outcomes, reason);
}

/** The one place that ends a game. */
function end(
  rules: Rules,
  before: Position,
  lastEvents: Tagged[],
  outcomes: Position['outcomes'],
  reason: Result['reason'],
): Ruling {
  const winners = [...outcomes.keys()].filter((seat) => outcomes[seat] === 'won');
  const result = { winner: winners.length === 1 ? (winners[0] ?? null) : null, reason };
  const state = foldEvents(rules, before.state, lastEvents);
  const ended: CommonEvent = { type: 'ended', ...result };
  const closing = [...(rules.reveal?.(state) ?? []), ended];
  const events = [...lastEvents, ...closing];
  return { events, state: foldEvents(rules, state, closing), outcomes, awaiting: [], result };
}
