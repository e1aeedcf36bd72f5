import { describe, expect, test } from 'vitest';
import { range, seededRandom } from 'parlour/kind';
import { Table as AnyTable } from 'parlour/testing';
import { cellsOf, collides, fitsBoard, randomFleet, shipLengths, ships } from './fleet.ts';
import kind from './index.ts';
import { rules } from './rules.ts';
import { Options } from './schemas.ts';

const [alice, bob] = [0, 1];
const place = (ship, row, column, facing) => ({ type: 'place', ship, row, column, facing });
const fire = (row, column) => ({ type: 'fire', row, column });
const start = { type: 'start' };
/** Along rows 1 to 5, from the given column. */
const inRows = (column) => ships.map((ship, n) => ({ ship, row: n + 1, column, facing: 'west' }));
const fleets = [inRows(1), inRows(6)];

class Table extends AnyTable {
  constructor(options = {}) {
    super(kind, { options });
  }

  /** The new events and where they leave the game, or the refusal's message. */
  act(seat, action) {
    const refusal = this.refusal(seat, action);
    if (refusal) return refusal.message;
    const before = this.log.length;
    super.act(seat, action);
    return { events: this.log.slice(before), awaiting: this.awaiting, result: this.result };
  }

  place(seat, fleet) {
    for (const placement of fleet) this.act(seat, { type: 'place', ...placement });
    return this;
  }

  cells = (seat) => this.view(seat).fleets[seat].flatMap(cellsOf).map(Object.values);
}

const placed = (options) => new Table(options).place(alice, fleets[0]).place(bob, fleets[1]);

function started(options) {
  const table = placed(options);
  table.act(alice, start);
  return table;
}

/** Alice fires at the cells while Bob fires into empty rows. Gives the last ruling. */
function bombard(table, cells) {
  return cells
    .map(({ row, column }, n) => {
      if (n > 0) table.act(bob, fire(9 + Math.floor(n / 10), (n % 10) + 1));
      return table.act(alice, fire(row, column));
    })
    .at(-1);
}

test('there are five ships, in this order and of these lengths', () => {
  expect(ships.map((ship) => `${ship} ${shipLengths[ship]}`)).toEqual([
    'aircraft carrier 5',
    'battleship 4',
    'submarine 3',
    'destroyer 3',
    'patrol boat 2',
  ]);
});

test('by default the board is 10 x 10 and the first seat fires first', () => {
  expect(Options.properties).toMatchObject({
    size: { default: 10 },
    firstShot: { default: 'first-seat' },
  });
});

describe('placing', () => {
  test.each([
    ['north', 1, 2, '1,2 2,2 3,2'],
    ['south', 10, 2, '10,2 9,2 8,2'],
    ['west', 4, 8, '4,8 4,9 4,10'],
    ['east', 4, 3, '4,3 4,2 4,1'],
  ])('a ship facing %s has its body behind its front', (facing, row, column, cells) => {
    const table = new Table();
    table.act(alice, place('destroyer', row, column, facing));
    expect(table.cells(alice).join(' ')).toBe(cells);
  });

  test('both players place at once, in any order, and their ships may touch', () => {
    const table = new Table();
    for (const n of range(0, 4)) table.place(bob, [fleets[0][4 - n]]).place(alice, [fleets[0][n]]);
    expect(table.view(alice).fleets[alice]).toEqual(fleets[0]);
    expect(table.view(bob).fleets[bob]).toEqual(fleets[0]);
  });

  test('placing a ship again moves it, even over where it was, and frees its cells', () => {
    const table = new Table();
    table.act(alice, place('destroyer', 1, 2, 'north'));
    table.act(alice, place('destroyer', 2, 2, 'north'));
    table.act(alice, place('patrol boat', 1, 1, 'west'));
    expect(table.cells(alice).join(' ')).toBe('2,2 3,2 4,2 1,1 1,2');
    expect(table.view(bob).placed[alice]).toEqual(['destroyer', 'patrol boat']);
  });

  test('a refused move leaves the ship in place', () => {
    const table = placed();
    table.act(alice, place('destroyer', 1, 1, 'north'));
    table.act(alice, place('destroyer', 10, 10, 'north'));
    expect(table.view(alice).fleets[alice]).toEqual(fleets[0]);
  });

  test('names and directions ignore letter case and surrounding spaces', () => {
    const table = new Table();
    table.act(alice, place('  Patrol BOAT ', 1, 1, '\tWest '));
    expect(table.view(alice).fleets[alice]).toEqual([
      { ship: 'patrol boat', row: 1, column: 1, facing: 'west' },
    ]);
  });

  test('whoever has ships to place is awaited, and then both are, to start', () => {
    const table = new Table();
    expect(rules.status(table.state)).toEqual({ awaiting: [alice, bob] });
    expect(rules.status(table.place(alice, fleets[0]).state)).toEqual({ awaiting: [bob] });
    expect(rules.status(table.place(bob, fleets[1]).state)).toEqual({ awaiting: [alice, bob] });
  });

  test('a bigger board has room up to its own edge', () => {
    const table = new Table({ size: 100 });
    expect(table.act(alice, place('destroyer', 99, 100, 'north'))).toMatch(/^Invalid position/);
    table.act(alice, place('destroyer', 98, 100, 'north'));
    expect(table.cells(alice).at(-1)).toEqual([100, 100]);
  });

  test('a random fleet is whole and legal', () => {
    const random = seededRandom(2);
    for (const fleet of range(1, 300).map(() => randomFleet(10, random))) {
      expect(fleet.map(({ ship }) => ship)).toEqual(ships);
      expect(fleet.filter((each) => !fitsBoard(each, 10) || collides(each, fleet))).toEqual([]);
    }
  });
});

describe('starting', () => {
  test.each([alice, bob])('seat %i may start, and the first seat then fires first', (seat) => {
    const table = placed();
    expect(table.act(seat, start).awaiting).toEqual([alice]);
    expect(table.view(null).phase).toBe('shooting');
  });

  test.each([alice, bob])('with "either", a valid shot by seat %i settles the order', (seat) => {
    const table = started({ firstShot: 'either' });
    table.act(1 - seat, fire(0, 0));
    expect(rules.status(table.state)).toEqual({ awaiting: [alice, bob] });
    expect(table.act(seat, fire(9, 9)).awaiting).toEqual([1 - seat]);
    expect(table.act(seat, fire(9, 8))).toBe("It's not your turn!");
  });
});

describe('shooting', () => {
  test('turns alternate, hit or miss, and only shots count as turns', () => {
    const table = started();
    expect(table.act(alice, fire(1, 6))).toMatchObject({
      events: [{ type: 'hit', seat: alice, row: 1, column: 6, ship: ships[0], sunk: false }],
      awaiting: [bob],
    });
    expect(table.act(bob, fire(1, 6))).toMatchObject({
      events: [{ type: 'miss', seat: bob, row: 1, column: 6 }],
      awaiting: [alice],
    });
    expect([alice, bob].map((seat) => rules.turns(table.state, seat))).toEqual([1, 1]);
  });

  test.each(ships)('the %s sinks at its last cell and no sooner', (ship) => {
    const table = started();
    bombard(table, cellsOf(fleets[bob][ships.indexOf(ship)]));
    const { shots, afloat } = table.view(null);
    expect(shots[alice].findIndex(({ sunk }) => sunk)).toBe(shipLengths[ship] - 1);
    expect(afloat).toEqual([ships, ships.filter((other) => other !== ship)]);
  });

  test('sinking the last ship wins, and reveals both fleets to everyone', () => {
    const table = started();
    const { result } = bombard(table, fleets[bob].flatMap(cellsOf));
    expect(result).toEqual({ winner: alice, reason: 'play' });
    for (const viewer of [alice, bob, null]) {
      expect(table.view(viewer)).toMatchObject({ phase: 'over', fleets });
    }
  });

  test('a resignation reveals the fleets too', () => {
    const table = started();
    table.resign(bob);
    expect(table.events(null)).toContainEqual({ type: 'revealed', fleets });
  });

  test('until the end, nobody but its owner learns where a ship is', () => {
    const [one, other] = [fleets[bob], inRows(2)].map((fleet) => {
      const table = new Table().place(alice, fleets[alice]).place(bob, fleet);
      table.act(bob, start);
      expect(table.act(alice, fire(1, 6)).events[0].type).toBe('hit');
      return table;
    });
    for (const viewer of [alice, null]) {
      expect(one.events(viewer)).toEqual(other.events(viewer));
      expect(one.view(viewer)).toEqual(other.view(viewer));
    }
    expect(one.view(bob)).not.toEqual(other.view(bob));
  });
});

// Each action is also wrong in the later ways that it can be, which tests the order.
describe('refusals', () => {
  const empty = () => new Table();
  const lacking = (seat, count) => () =>
    new Table().place(1 - seat, fleets[0]).place(seat, fleets[1].slice(count));
  const collision = 'Could not place ship - colliding with another ship!';

  test.each([
    [started, place('canoe', 0, 0, 'up'), 'Cannot move ships after game has started'],
    [placed, place('canoe', 0, 0, 'up'), 'Invalid direction "up"'],
    [placed, place('canoe', 0, 0, 'north'), 'Invalid ship "canoe"'],
    [placed, place('constructor', 7, 1, 'west'), 'Invalid ship "constructor"'],
    [placed, place('destroyer', 1, 1, 'south'), expect.stringMatching(/^Invalid position/)],
    [placed, place('destroyer', 2, 1, 'east'), expect.stringMatching(/^Invalid position/)],
    [placed, place('destroyer', 9, 1, 'north'), expect.stringMatching(/^Invalid position/)],
    [placed, place('destroyer', 7, 9, 'west'), expect.stringMatching(/^Invalid position/)],
    [placed, place('destroyer', 1, 7, 'east'), collision],
    [started, start, 'Game has already started!'],
    [empty, start, 'Waiting on everyone! Place some ships!'],
    [lacking(bob, 2), start, 'bob still needs to place 2 ships'],
    [lacking(bob, 5), start, 'bob still needs to place 5 ships'],
    [lacking(alice, 1), start, 'alice still needs to place 1 ship'],
    [placed, fire(0, 0), 'Cannot fire until game has officially started'],
  ])('case %# is refused in its own words', (arrange, action, message) => {
    expect(arrange().act(alice, action)).toEqual(message);
  });

  test('a shot out of turn is refused before its position is looked at', () => {
    expect(started().act(bob, fire(0, 0))).toBe("It's not your turn!");
  });

  test.each([
    [0, 1],
    [1, 0],
    [11, 1],
    [1, 11],
    [-1, 1e21],
  ])('a shot at %d, %d is off the board', (row, column) => {
    expect(started().act(alice, fire(row, column))).toMatch(/^Invalid position/);
  });

  test.each([
    ['hit', 1, 6],
    ['miss', 8, 8],
  ])('firing again at a %s is refused, and the turn is kept', (_, row, column) => {
    const table = started();
    table.act(alice, fire(row, column));
    table.act(bob, fire(row, column));
    expect(table.act(alice, fire(row, column))).toMatch(/^Already fired/);
    expect(table.act(alice, fire(10, 10)).awaiting).toEqual([bob]);
  });
});
