import { describe, expect, test } from 'vitest';
import { levels, range, seededRandom } from 'parlour/kind';
import { afterDrop, emptyBoard, parsePosition } from '../solver/position.ts';
import { sharedSolver } from '../solver/solver.ts';
import { seatToMove } from '../state.ts';
import { reviewer } from './index.ts';
import { judge } from './review.ts';
import { beginner, playerAt, playGame, playMatch } from '../testing.ts';

function choices(level, moves) {
  const random = seededRandom(1);
  return range(1, 200).map(() => playerAt(level)(parsePosition(moves), random));
}

const share = (columns, wanted) =>
  columns.filter((column) => column === wanted).length / columns.length;

describe('the levels', () => {
  test.each(levels)('%s takes a win that is there', (level) => {
    expect(new Set(choices(level, '717172'))).toEqual(new Set([7]));
  });

  test.each(['easy', 'medium', 'hard'])('%s varies its games', (level) => {
    const random = seededRandom(2);
    const game = () => playGame(playerAt(level), 0, playerAt(level), random).at(-1).moves;
    expect(new Set(range(1, 10).map(game)).size).toBeGreaterThan(8);
  });

  test('easy overlooks a diagonal more often than a row, and medium overlooks neither', () => {
    const [row, diagonal] = ['77665', '76654554141'];
    expect(share(choices('easy', row), 4)).toBeGreaterThan(0.75);
    expect(share(choices('easy', diagonal), 4)).toBeLessThan(0.75);
    expect(share(choices('medium', row), 4)).toBe(1);
    expect(share(choices('medium', diagonal), 4)).toBe(1);
  });

  test.each([
    ['medium', 'easy'],
    ['hard', 'medium'],
    ['best', 'hard'],
  ])('%s beats %s in at least 7 of 10 decided games', (upper, lower) => {
    const games = upper === 'best' ? 10 : 100;
    const { won, lost } = playMatch(playerAt(upper), playerAt(lower), games, seededRandom(3));
    expect(won / (won + lost)).toBeGreaterThanOrEqual(0.7);
  });

  test('a beginner often beats easy', () => {
    expect(playMatch(beginner, playerAt('easy'), 100, seededRandom(4)).won).toBeGreaterThan(30);
  });

  test.each([0, 1])("best's prospects never worsen from seat %i", (seat) => {
    const game = playGame(playerAt('best'), seat, playerAt('hard'), seededRandom(5));
    const values = game
      .filter((view) => seatToMove(view) === seat)
      .map((view) => sharedSolver().value(view));
    expect(values).toEqual(values.toSorted((a, b) => a - b));
  });
});

describe('a verdict', () => {
  function turn(moves, column) {
    const before = parsePosition(moves);
    return { seat: seatToMove(before), before, after: afterDrop(before, column) };
  }

  test('values each column for the seat that moved, and the balance for seat 0', () => {
    expect(reviewer.judge(turn('14136251176153661', 2))).toEqual({
      seat: 1,
      column: 2,
      solved: true,
      values: [null, -9, -2, -10, 1, -9, -3],
      gaveAway: 'win',
      balance: 9,
    });
  });

  test.each([
    ['a win for a draw', '14136251176153661247', 5, 4, 'win'],
    ['a draw for a loss', '141362511761536612474533', 2, 6, 'draw'],
    ['a quick win for a slow one', '14136251176153661247', 5, 3, null],
    ['a slow loss for a quick one', '141362511761536', 6, 1, null],
  ])('names what is given away by trading %s', (_, moves, best, played, gaveAway) => {
    expect(reviewer.judge(turn(moves, best))).toMatchObject({ gaveAway: null });
    expect(reviewer.judge(turn(moves, played))).toMatchObject({ gaveAway });
  });

  test('covers the move that ends the game', () => {
    expect(reviewer.judge(turn('717171', 7))).toMatchObject({ balance: 18, gaveAway: null });
    const last = reviewer.judge(turn('14136251176153661247453364552222365443777', 7));
    expect(last).toMatchObject({ values: [null, null, null, null, null, null, 0], balance: 0 });
  });

  test('says when a position is past its time budget', () => {
    const early = { seat: 0, before: emptyBoard, after: afterDrop(emptyBoard, 4) };
    expect(judge(sharedSolver(), early, 0)).toMatchObject({ solved: true, balance: 1 });
    expect(judge(sharedSolver(), turn('1', 7), 0)).toEqual({ seat: 1, column: 7, solved: false });
  });
});
