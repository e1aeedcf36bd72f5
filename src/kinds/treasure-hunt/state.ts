import { type Chain, chained, type Fold, unchained } from 'parlour/kind';
import { type Cave, exitsOf } from './cave.ts';
// Types only, which keeps TypeBox out of the board's bundle.
import type { Arrival, Hint, Options, Outcome, SeenEvent, Step, View } from './schemas.ts';

export type { Arrival, Outcome, Step, View };

/** Nobody sees `arranged`, which records the deal and every later move of a hazard. */
export type Event = SeenEvent | { type: 'arranged'; cave: Cave };

export interface State {
  fair: boolean;
  cave: Cave | null;
  trail: Chain<Step>;
  hint: Hint | null;
  hinted: boolean;
}

export const fold: Fold<Options, State, View, Event> = {
  initial: ({ fair }) => ({ fair, cave: null, trail: null, hint: null, hinted: false }),

  evolve(state, event) {
    switch (event.type) {
      case 'arranged':
      case 'revealed':
        return { ...state, cave: event.cave };
      case 'entered':
      case 'moved':
      case 'shot':
        return { ...state, trail: chained(state.trail, event), hint: null };
      case 'hinted':
        return { ...state, hint: event.hint, hinted: true };
      default:
        return state;
    }
  },

  present({ cave, trail, hint, hinted }) {
    const { room, senses, outcome } = trail?.last ?? { room: null, senses: [], outcome: null };
    const exits = room === null ? [] : exitsOf(room);
    return { room, exits, senses, outcome, trail: unchained(trail), cave, hint, hinted };
  },
};
