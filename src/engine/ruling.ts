import { range } from './lists.ts';
import type { Random } from './random.ts';
import type { CommonEvent, Context, Refusal, Result, Rules, Seat, Tagged } from './rules.ts';

/** Events that are about to be appended, and where they leave the game. */
export interface Ruling {
  events: Tagged[];
  state: unknown;
  awaiting: Seat[];
  result: Result | null;
}

export function foldEvents(rules: Rules, state: unknown, events: readonly Tagged[]): unknown {
  return events.reduce((before, event) => rules.evolve(before, event), state);
}

export function seatsOf(rules: Rules): Seat[] {
  return range(0, rules.seats - 1);
}

export function ruleOpening(rules: Rules, options: object, random: Random): Ruling {
  const state = rules.initial(options);
  return ruleEvents(rules, state, rules.deal?.(state, random) ?? []);
}

export function ruleAction(
  rules: Rules,
  state: unknown,
  seat: Seat,
  action: Tagged,
  context: Context,
): Ruling | Refusal {
  const decision = rules.decide(state, seat, action, context);
  return Array.isArray(decision) ? ruleEvents(rules, state, decision) : decision;
}

export function ruleSeating(rules: Rules, state: unknown, seat: Seat): Ruling {
  const seated: CommonEvent = { type: 'seated', seat };
  return ruleEvents(rules, state, [seated]);
}

export interface Forfeit {
  losers: readonly Seat[];
  reason: 'resignation' | 'timeout';
  /** Whether the players agreed to the game beforehand, as they do by entering a tournament. */
  binding: boolean;
}

export function ruleForfeit(rules: Rules, state: unknown, forfeit: Forfeit): Ruling {
  const { losers, reason, binding } = forfeit;
  const seats = seatsOf(rules);
  const agreed = binding || seats.length === 1 || seats.every((s) => rules.turns(state, s) > 0);
  const winner = seats.find((seat) => !losers.includes(seat)) ?? null;
  const resigned = reason === 'resignation' ? losers : [];
  const events = resigned.map((seat): CommonEvent => ({ type: 'resigned', seat }));
  return end(rules, state, events, agreed ? { winner, reason } : aborted);
}

export function ruleAbort(rules: Rules, state: unknown): Ruling {
  return end(rules, state, [], aborted);
}

const aborted: Result = { winner: null, reason: 'aborted' };

function ruleEvents(rules: Rules, before: unknown, events: Tagged[]): Ruling {
  const state = foldEvents(rules, before, events);
  const status = rules.status(state);
  if ('awaiting' in status) return { events, state, awaiting: status.awaiting, result: null };
  return end(rules, before, events, { winner: status.winner, reason: 'play' });
}

/** The one place that ends a game. */
function end(rules: Rules, before: unknown, lastEvents: Tagged[], result: Result): Ruling {
  const state = foldEvents(rules, before, lastEvents);
  const ended: CommonEvent = { type: 'ended', ...result };
  const closing = [...(rules.reveal?.(state) ?? []), ended];
  const events = [...lastEvents, ...closing];
  return { events, state: foldEvents(rules, state, closing), awaiting: [], result };
}
