import {
  notYourTurn,
  otherSeat,
  outcomesOf,
  range,
  type Rules,
  type Seat,
  type Static,
  Type,
} from 'parlour/kind';

const MOST_TAKEN = 3;

/** What the creator of a game may choose. */
export const Options = Type.Object({
  stones: Type.Integer({ title: 'Stones', minimum: 5, maximum: 40, default: 15 }),
});

/** What a player may send. Parlour refuses anything that does not fit. */
export const Take = Type.Object({
  type: Type.Literal('take'),
  count: Type.Integer({ minimum: 1, maximum: MOST_TAKEN }),
});

export type Options = Static<typeof Options>;
export type Action = Static<typeof Take>;

/** What has happened. A game is stored as a list of these. */
export type Event = { type: 'took'; seat: Seat; count: number };

export interface State {
  stones: number;
  next: Seat;
  /** For each seat. */
  turns: number[];
}

/** What boards and programs are shown. */
export interface View {
  stones: number;
}

export const rules: Rules<Options, State, View, Action, Event> = {
  initial: ({ stones }) => ({ stones, next: 0, turns: [0, 0] }),

  // Turns an action into events, or refuses it.
  decide({ stones, next }, seat, { count }) {
    if (seat !== next) return notYourTurn;
    if (count > stones) return { code: 'too-few-stones', message: `The pile has only ${stones}` };
    return [{ type: 'took', seat, count }];
  },

  // Gives the state after an event, and leaves the old state as it was.
  evolve(state, event) {
    if (event.type !== 'took') return state;
    return {
      stones: state.stones - event.count,
      next: otherSeat(event.seat),
      turns: state.turns.map((turns, seat) => (seat === event.seat ? turns + 1 : turns)),
    };
  },

  present: ({ stones }) => ({ stones }),

  status: ({ stones, next }) =>
    stones > 0 ? { awaiting: [next] } : { outcomes: outcomesOf(2, [otherSeat(next)]) },

  turns: ({ turns }, seat) => turns[seat] ?? 0,
};

/** With this, the kind gets a computer opponent and random tests. */
export function legalActions({ stones }: View): Action[] {
  return range(1, Math.min(stones, MOST_TAKEN)).map((count) => ({ type: 'take', count }));
}
