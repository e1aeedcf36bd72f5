import { type Chain, chained, type Fold, unchained } from 'parlour/kind';
import { type Cave, exitsOf, type Hazard, type Room } from './cave.ts';
import type { Hint } from './hints/hint.ts';
import type { Options } from './schemas.ts';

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
export type Event =
  | Step
  | { type: 'hinted'; hint: Hint }
  | { type: 'arranged'; cave: Cave }
  | { type: 'revealed'; cave: Cave };

export interface State {
  fair: boolean;
  cave: Cave | null;
  trail: Chain<Step>;
  hint: Hint | null;
  hinted: boolean;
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
  /** `null` unless the player has asked since their last turn. */
  hint: Hint | null;
  /** Whether the player has ever asked. */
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
