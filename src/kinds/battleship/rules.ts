import {
  type Cell,
  itemAt,
  notYourTurn,
  otherSeat,
  outcomesOf,
  type Refusal,
  type Rules,
  type Seat,
  valueAt,
} from 'parlour/kind';
import {
  collides,
  fitsBoard,
  isOnBoard,
  parseFacing,
  parseShip,
  shipAt,
  shipLengths,
  ships,
} from './fleet.ts';
import type { Action, Options, Place } from './schemas.ts';
import { afloat, type Event, fold, sideOf, type State, type View } from './state.ts';

const bothSeats = [0, 1];

export const rules: Rules<Options, State, View, Action, Event> = {
  ...fold,

  decide(state, seat, action, { names }) {
    switch (action.type) {
      case 'place':
        return place(state, seat, action);
      case 'start':
        return start(state, seat, names);
      case 'fire':
        return fire(state, seat, action);
    }
  },

  audience: (event) => (event.type === 'positioned' ? event.seat : 'everyone'),

  status(state) {
    if (state.phase === 'placing') {
      const unready = bothSeats.filter((seat) => shipsToPlace(state, seat) > 0);
      return { awaiting: unready.length > 0 ? unready : bothSeats };
    }
    const loser = bothSeats.find((seat) => afloat(state, seat).length === 0);
    if (loser === undefined) return { awaiting: mayFire(state) };
    return { outcomes: outcomesOf(2, [otherSeat(loser)]) };
  },

  turns: (state, seat) => sideOf(state, seat).shots?.length ?? 0,

  reveal: ({ sides }) => [{ type: 'revealed', fleets: sides.map(({ fleet }) => fleet) }],
};

function place(state: State, seat: Seat, action: Place): Event[] | Refusal {
  if (state.phase !== 'placing') {
    return { code: 'already-started', message: 'Cannot move ships after game has started' };
  }
  const facing = parseFacing(action.facing);
  if (!facing) {
    return { code: 'invalid-direction', message: `Invalid direction "${action.facing}"` };
  }
  const ship = parseShip(action.ship);
  if (!ship) return { code: 'invalid-ship', message: `Invalid ship "${action.ship}"` };

  const placement = { ship, row: action.row, column: action.column, facing };
  if (!fitsBoard(placement, state.size)) return offBoard(`the whole ${ship}`, state.size);
  if (collides(placement, sideOf(state, seat).fleet)) {
    return { code: 'collision', message: 'Could not place ship - colliding with another ship!' };
  }
  return [
    { type: 'placed', seat, ship },
    { type: 'positioned', seat, ...placement },
  ];
}

function start(state: State, seat: Seat, names: readonly string[]): Event[] | Refusal {
  if (state.phase !== 'placing') {
    return { code: 'already-started', message: 'Game has already started!' };
  }
  if (state.sides.every(({ placed }) => placed.length === 0)) {
    return { code: 'fleet-incomplete', message: 'Waiting on everyone! Place some ships!' };
  }
  const unready = bothSeats.find((each) => shipsToPlace(state, each) > 0);
  if (unready === undefined) return [{ type: 'started', seat }];

  const count = shipsToPlace(state, unready);
  const missing = count === 1 ? '1 ship' : `${count} ships`;
  const message = `${itemAt(names, unready)} still needs to place ${missing}`;
  return { code: 'fleet-incomplete', message };
}

function fire(state: State, seat: Seat, { row, column }: Cell): Event[] | Refusal {
  if (state.phase === 'placing') {
    return { code: 'not-started', message: 'Cannot fire until game has officially started' };
  }
  if (!mayFire(state).includes(seat)) return notYourTurn;

  const cell = { row, column };
  const { fired, hits } = sideOf(state, seat);
  if (!isOnBoard(cell, state.size)) return offBoard('a shot', state.size);
  if (valueAt(fired, cell)) {
    return { code: 'already-fired', message: `Already fired at row ${row}, column ${column}` };
  }
  const ship = shipAt(sideOf(state, otherSeat(seat)).fleet, cell);
  if (!ship) return [{ type: 'miss', seat, ...cell }];

  const sunk = hits.filter((hit) => hit.ship === ship).length + 1 === shipLengths[ship];
  return [{ type: 'hit', seat, ...cell, ship, sunk }];
}

function offBoard(what: string, size: number): Refusal {
  const message = `Invalid position: ${what} must lie in rows and columns 1 to ${size}`;
  return { code: 'invalid-position', message };
}

function shipsToPlace(state: State, seat: Seat): number {
  return ships.length - sideOf(state, seat).placed.length;
}

function mayFire({ lastToFire, firstShot }: State): Seat[] {
  if (lastToFire !== null) return [otherSeat(lastToFire)];
  return firstShot === 'either' ? bothSeats : [0];
}
