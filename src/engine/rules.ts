import type { Random } from './random.ts';

/** A place at a game, counted from 0. */
export type Seat = number;

/** Any action or event. */
export interface Tagged {
  type: string;
}

export interface Result {
  winner: Seat | null;
  reason: 'play' | 'resignation' | 'timeout' | 'aborted';
}

/** What a result means for one seat. */
export type Outcome = 'won' | 'lost' | 'drawn';

/** The events that the engine adds to every kind's own. */
export type CommonEvent =
  { type: 'seated'; seat: Seat } | { type: 'resigned'; seat: Seat } | ({ type: 'ended' } & Result);

type Audience = Seat | 'everyone' | 'nobody';

export interface Refusal {
  code: string;
  message: string;
}

export interface Context {
  random: Random;
  /** What to call each seat's player in a refusal. */
  names: readonly string[];
}

/**
 * The half of the rules that the browser runs too. A view is `present` applied to the fold of the
 * events that one person may see, so no code strips secrets and none can forget to.
 */
export interface Fold<Options = object, State = unknown, View = object, Event = Tagged> {
  initial(options: Options): State;
  /** Leaves `state` untouched, ignores unknown events, and costs no more as the game grows. */
  evolve(state: State, event: Event | CommonEvent): State;
  present(visible: State): View;
}

export interface Rules<
  Options = object,
  State = unknown,
  View = object,
  Action = Tagged,
  Event = Tagged,
> extends Fold<Options, State, View, Event> {
  seats: number;
  defaults: Options;
  /** The events that open a game. */
  deal?(state: State, random: Random): Event[];
  decide(state: State, seat: Seat, action: Action, context: Context): Event[] | Refusal;
  audience(event: Event | CommonEvent): Audience;
  status(state: State): { awaiting: Seat[] } | { winner: Seat | null };
  turns(state: State, seat: Seat): number;
  /** The events that give up the secrets, appended before any ending. */
  reveal?(state: State): Event[];
  /** Whether the player had help, so that a win does not score. */
  assisted?(state: State): boolean;
}

export const notYourTurn: Refusal = { code: 'not-your-turn', message: "It's not your turn!" };

/** `null` for an aborted game. */
export function outcomeFor(seat: Seat, { winner, reason }: Result, seats: number): Outcome | null {
  if (reason === 'aborted') return null;
  if (winner === seat) return 'won';
  return winner === null && reason === 'play' && seats > 1 ? 'drawn' : 'lost';
}

export function otherSeat(seat: Seat): Seat {
  return 1 - seat;
}
