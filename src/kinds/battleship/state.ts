import {
  type Cell,
  type Chain,
  chained,
  type Fold,
  type Grid,
  itemAt,
  makeGrid,
  otherSeat,
  type Seat,
  unchained,
  withValue,
} from 'parlour/kind';
import { type Fleet, type Placement, type Ship, ships, withPlacement } from './fleet.ts';
import type { Options } from './schemas.ts';

export type Event =
  | { type: 'placed'; seat: Seat; ship: Ship }
  // Where the ship went is an event of its own, for its owner alone.
  | ({ type: 'positioned'; seat: Seat } & Placement)
  | { type: 'started'; seat: Seat }
  | ({ type: 'hit'; seat: Seat; ship: Ship; sunk: boolean } & Cell)
  | ({ type: 'miss'; seat: Seat } & Cell)
  | { type: 'revealed'; fleets: Fleet[] };

type Phase = 'placing' | 'shooting' | 'over';

export interface Shot extends Cell {
  /** `null` for a miss. */
  ship: Ship | null;
  sunk: boolean;
}

/** One seat's ships, and the shots that it fired at the other's. */
interface Side {
  fleet: Fleet;
  placed: readonly Ship[];
  shots: Chain<Shot>;
  fired: Grid<boolean>;
  hits: readonly Shot[];
}

export interface State extends Options {
  phase: Phase;
  sides: readonly Side[];
  lastToFire: Seat | null;
}

/** Each list has one entry for each seat. */
export interface View {
  phase: Phase;
  size: number;
  /** The ships whose places this person may know. */
  fleets: Fleet[];
  /** The ships that are on the board, wherever they are. */
  placed: (readonly Ship[])[];
  /** The ships not yet sunk. */
  afloat: Ship[][];
  /** The shots that the seat fired, in order. */
  shots: Shot[][];
}

export const fold: Fold<Options, State, View, Event> = {
  initial(options) {
    const fired = makeGrid(options.size, options.size, false);
    const side: Side = { fleet: [], placed: [], shots: null, fired, hits: [] };
    return { ...options, phase: 'placing', sides: [side, side], lastToFire: null };
  },

  evolve(state, event) {
    switch (event.type) {
      case 'placed':
        return withSide(state, event.seat, ({ placed }) => ({
          placed: ships.filter((ship) => ship === event.ship || placed.includes(ship)),
        }));
      case 'positioned': {
        const { ship, row, column, facing } = event;
        return withSide(state, event.seat, ({ fleet }) => ({
          fleet: withPlacement(fleet, { ship, row, column, facing }),
        }));
      }
      case 'started':
        return { ...state, phase: 'shooting' };
      case 'hit':
      case 'miss': {
        const { ship, sunk } = event.type === 'hit' ? event : { ship: null, sunk: false };
        return withShot(state, event.seat, { row: event.row, column: event.column, ship, sunk });
      }
      case 'revealed': {
        const sides = state.sides.map((side, n) => ({ ...side, fleet: itemAt(event.fleets, n) }));
        return { ...state, phase: 'over', sides };
      }
      default:
        return state;
    }
  },

  present: (state) => ({
    phase: state.phase,
    size: state.size,
    fleets: state.sides.map(({ fleet }) => fleet),
    placed: state.sides.map(({ placed }) => placed),
    afloat: state.sides.map((_, seat) => afloat(state, seat)),
    shots: state.sides.map(({ shots }) => unchained(shots)),
  }),
};

export function sideOf(state: State, seat: Seat): Side {
  return itemAt(state.sides, seat);
}

export function afloat(state: State, seat: Seat): Ship[] {
  const { hits } = sideOf(state, otherSeat(seat));
  return ships.filter((ship) => !hits.some((hit) => hit.sunk && hit.ship === ship));
}

function withShot(state: State, seat: Seat, shot: Shot): State {
  return withSide({ ...state, lastToFire: seat }, seat, ({ shots, fired, hits }) => ({
    shots: chained(shots, shot),
    fired: withValue(fired, shot, true),
    hits: shot.ship ? [...hits, shot] : hits,
  }));
}

function withSide(state: State, seat: Seat, change: (side: Side) => Partial<Side>): State {
  const side = sideOf(state, seat);
  return { ...state, sides: state.sides.with(seat, { ...side, ...change(side) }) };
}
