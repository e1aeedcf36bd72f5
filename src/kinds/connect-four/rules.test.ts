import { expect, test } from 'vitest';
import { seededRandom } from 'parlour/kind';
import { rules } from './rules.ts';
import { emptyBoard } from './solver/position.ts';
import { lastColumn, legalActions, seatToMove, type View } from './state.ts';

const context = { random: seededRandom(0), names: [] };

function drop(state: View, column: number, seat = seatToMove(state)) {
  return rules.decide(state, seat, { type: 'drop', column }, context);
}

function successors(state: View): View[] {
  if ('outcomes' in rules.status(state)) return [];
  return [1, 2, 3, 4, 5, 6, 7].flatMap((column) => {
    const events = drop(state, column);
    return Array.isArray(events) ? [events.reduce(rules.evolve, state)] : [];
  });
}

function position(moves: string): View {
  return [...moves].reduce(
    (state, column) => successors(state).find((next) => next.moves.endsWith(column)),
    emptyBoard,
  );
}

test('counts the known numbers of positions and of move sequences', () => {
  const positions = [];
  const sequences = [];
  let layer = [{ state: emptyBoard, ways: 1 }];
  for (let discs = 1; discs <= 8; discs++) {
    const next = new Map();
    for (const { state: parent, ways } of layer) {
      for (const state of successors(parent)) {
        const key = state.board.join();
        next.set(key, { state, ways: ways + (next.get(key)?.ways ?? 0) });
      }
    }
    layer = [...next.values()];
    positions.push(layer.length);
    sequences.push(layer.reduce((total, { ways }) => total + ways, 0));
  }
  expect(positions).toEqual([7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
  expect(sequences).toEqual([7, 49, 343, 2401, 16807, 117649, 823536, 5673234]);
});

test("refuses a seventh disc in a column, and it is still that player's turn", () => {
  const state = position('111111');
  expect(drop(state, 1)).toEqual({ code: 'column-full', message: 'Column 1 is full' });
  expect(rules.status(state)).toEqual({ awaiting: [0] });
});

test('refuses a drop out of turn', () => {
  expect(drop(position('4'), 4, 0)).toMatchObject({ code: 'not-your-turn' });
});

test.each([
  ['at the edge', '7171717', 0, ['3,7', '4,7', '5,7', '6,7']],
  ['with five in a row', '112244553', 0, ['6,1', '6,2', '6,3', '6,4', '6,5']],
  ['on a rising diagonal', '12233434474', 0, ['3,4', '4,3', '5,2', '6,1']],
  ['on a falling diagonal', '176655454414', 1, ['3,4', '4,5', '5,6', '6,7']],
])('a win %s highlights every cell of its line', (_, moves, winner, cells) => {
  const state = position(moves);
  expect(rules.status(state)).toEqual({ outcomes: ['lost', 'lost'].with(winner, 'won') });
  expect(state.winningCells.map(({ row, column }) => `${row},${column}`)).toEqual(cells);
});

/** Seeded random games that avoid a win for as long as they can, until one fills the board. */
function fullBoard(wanted: (state: View) => boolean): View {
  const random = seededRandom(7);
  for (;;) {
    let state = emptyBoard;
    for (let next = successors(state); next.length > 0; next = successors(state)) {
      const quiet = next.filter(({ winningCells }) => winningCells.length === 0);
      state = quiet[random(quiet.length)] ?? next[0];
    }
    if (state.moves.length === 42 && wanted(state)) return state;
  }
}

test('a full board is a draw, unless the 42nd disc makes a line', () => {
  const drawn = fullBoard(({ winningCells }) => winningCells.length === 0);
  const won = fullBoard(({ winningCells }) => winningCells.length > 0);
  expect([rules.status(drawn), rules.status(won)]).toEqual([
    { outcomes: ['drawn', 'drawn'] },
    { outcomes: ['lost', 'won'] },
  ]);
});

test('one disc that makes two lines highlights both', () => {
  const discs = ['6,1', '6,2', '6,3', '5,5', '4,6', '3,7', '6,4'];
  const { winningCells } = discs
    .map((cell) => cell.split(',').map(Number))
    .map(([row, column]) => ({ type: 'dropped', seat: 0, row, column }) as const)
    .reduce(rules.evolve, emptyBoard);
  expect(winningCells.map(({ row, column }) => `${row},${column}`)).toEqual(discs.toSorted());
});

function play(options, columns: number[]): View {
  return columns.reduce(
    (state, column) => drop(state, column).reduce(rules.evolve, state),
    rules.initial(options),
  );
}

test.each([3, 4, 5, 6])(
  'with connect %i, that many in a line win and one fewer do not',
  (connect) => {
    const columns = Array(connect).fill([12, 10]).flat();
    const after = (discs) => play({ columns: 12, rows: 7, connect }, columns.slice(0, discs));
    expect(rules.status(after(2 * connect - 2))).toEqual({ awaiting: [0] });
    expect(rules.status(after(2 * connect - 1))).toEqual({ outcomes: ['won', 'lost'] });
    expect(after(2 * connect - 1).winningCells).toHaveLength(connect);
  },
);

test('columns above 9 are one letter each in the moves', () => {
  const state = play({ columns: 12, rows: 4, connect: 4 }, [9, 10, 12, 11]);
  expect([state.moves, lastColumn(state)]).toEqual(['9acb', 11]);
});

test('a small board offers only its open columns, and is drawn when full', () => {
  const options = { columns: 4, rows: 4, connect: 4 };
  const columns = [1, 2, 1, 2, 2, 1, 2, 1, 3, 4, 3, 4, 4, 3, 4, 3];
  expect(legalActions(play(options, columns.slice(0, 8))).map(({ column }) => column)).toEqual([
    3, 4,
  ]);
  expect(rules.status(play(options, columns))).toEqual({ outcomes: ['drawn', 'drawn'] });
});

test('the view names the length of a line only if it is not four', () => {
  expect(Object.keys(position('44'))).toEqual(['board', 'moves', 'winningCells']);
  expect(play({ columns: 7, rows: 6, connect: 5 }, [4]).connect).toBe(5);
});
