import { type Chain, chained, unchained } from '../../engine/lists.ts';
import type { Fold } from '../../engine/rules.ts';
import { type Cave, exitsOf, type Hazard, type Room } from './cave.ts';

export type Outcome = 'won' | 'guard' | 'pit';

/** Where a step left the player, and what they found there. */
export interface Arrival {
  room: Room;
  senses: Hazard[];
  outcome: Outcome | null;
}

/** What the player learns from entering the cave or taking a turn. */
export type Step = Arrival &
  (
    | { type: 'entered' }
    // `carried`: `target` held bats, which took the player to `room` and settled there.
    | { type: 'moved'; target: Room; carried: boolean }
    // `rumbled`: the arrow missed and the guard moved.
    | { type: 'shot'; target: Room; rumbled: boolean }
  );

/** Nobody sees `arranged`, which records the deal and every later move of a hazard. */
export type Event = Step | { type: 'arranged'; cave: Cave } | { type: 'revealed'; cave: Cave };

export interface State {
  cave: Cave | null;
  trail: Chain<Step>;
}

export interface View {
  /** `null` only in the view of no events at all. */
  room: Room | null;
  exits: readonly Room[];
  senses: Hazard[];
  outcome: Outcome | null;
  trail: Step[];
  /** `null` until the game ends. */
  cave: Cave | null;
}

export const fold: Fold<object, State, View, Event> = {
  initial: () => ({ cave: null, trail: null }),

  evolve(state, event) {
    switch (event.type) {
      case 'arranged':
      case 'revealed':
        return { ...state, cave: event.cave };
      case 'entered':
      case 'moved':
      case 'shot':
        return { ...state, trail: chained(state.trail, event) };
      default:
        return state;
    }
  },

  present({ cave, trail }) {
    const { room, senses, outcome } = trail?.last ?? { room: null, senses: [], outcome: null };
    const exits = room === null ? [] : exitsOf(room);
    return { room, exits, senses, outcome, trail: unchained(trail), cave };
  },
};
