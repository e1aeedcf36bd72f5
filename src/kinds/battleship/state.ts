import {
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
import { type Fleet, type Ship, ships, withPlacement } from './fleet.ts';
// Types only, which keeps TypeBox out of the board's bundle.
import type { Event, Options, Shot, View } from './schemas.ts';

export type { Event, Shot, View };

/** One seat's ships, and the shots that it fired at the other's. */
interface Side {
  fleet: Fleet;
  placed: readonly Ship[];
  shots: Chain<Shot>;
  fired: Grid<boolean>;
  hits: readonly Shot[];
}

export interface State extends Options {
  phase: View['phase'];
  sides: readonly Side[];
  lastToFire: Seat | null;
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
