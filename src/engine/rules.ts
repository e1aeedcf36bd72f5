import type { Random } from './random.ts';

/** A place at a game, counted from 0. */
export type Seat = number;

/** Any action or event. */
export interface Tagged {
  type: string;
}

export interface Result {
  /** `null` unless exactly one seat has won. */
  winner: Seat | null;
  reason: 'play' | 'resignation' | 'timeout' | 'aborted';
}

/** What a result means for one seat. */
export type Outcome = 'won' | 'lost' | 'drawn';

/** The events that the engine adds to every kind's own. */
export type CommonEvent =
  | { type: 'seated'; seat: Seat }
  | { type: 'resigned'; seat: Seat }
  | { type: 'timed-out'; seat: Seat }
  | ({ type: 'ended' } & Result);

const commonTypes = new Set(['seated', 'resigned', 'timed-out', 'ended']);

export function isCommonEvent(event: Tagged): event is CommonEvent {
  return commonTypes.has(event.type);
}

/** Who may see an event. */
export type Audience = Seat | readonly Seat[] | 'everyone' | 'nobody';

/**
 * The seats that should act or, once the game is over, how it ended for each. Seats that are `out`
 * have lost for good, while the others play on.
 */
export type Status = { awaiting: Seat[]; out?: Seat[] } | { outcomes: Outcome[] };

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
  initial(options: Options, seats: number): State;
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
  /** The events that open a game. */
  deal?(state: State, random: Random): Event[];
  decide(state: State, seat: Seat, action: Action, context: Context): Event[] | Refusal;
  /** For a game with secrets. Without it, everyone sees every event, as they do a `CommonEvent`. */
  audience?(event: Event | CommonEvent): Audience;
  status(state: State): Status;
  /** How many turns the seat has taken. */
  turns(state: State, seat: Seat): number;
  /**
   * Lets the others play on when a seat resigns or runs out of time, while two or more remain. The
   * seat must never be awaited after these events. Without it, the game ends and the others win.
   */
  playOnWithout?(state: State, seat: Seat, random: Random): Event[];
  /** The events that give up the secrets, appended before any ending. */
  reveal?(state: State): Event[];
  /** Whether the player had help, so that a win does not score. */
  assisted?(state: State): boolean;
}

export const notYourTurn: Refusal = { code: 'not-your-turn', message: "It's not your turn!" };

/** The winners win and the rest lose. With no winners, it is a draw. */
export function outcomesOf(seats: number, winners: readonly Seat[]): Outcome[] {
  const others = winners.length > 0 ? 'lost' : 'drawn';
  return Array.from({ length: seats }, (_, seat) => (winners.includes(seat) ? 'won' : others));
}

/** In a game for two. */
export function otherSeat(seat: Seat): Seat {
  return 1 - seat;
}
