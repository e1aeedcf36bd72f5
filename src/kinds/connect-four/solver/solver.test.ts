import { describe, expect, test } from 'vitest';
import { range, seededRandom } from 'parlour/kind';
import { emptyCells, isWon } from '../state.ts';
import { beginner, playGame, randomPlayer } from '../testing.ts';
import { afterDrop, isOver, openColumns, parsePosition } from './position.ts';
import { Solver } from './solver.ts';

/** Tries everything, using only the game's own rules. */
function minimax(view, plies = Infinity, seen = new Map()) {
  if (isWon(view)) return Math.ceil(view.moves.length / 2) - 22;
  if (isOver(view) || plies === 0) return 0;
  const key = JSON.stringify(view.board);
  if (!seen.has(key)) {
    const nexts = openColumns(view).map((column) => afterDrop(view, column));
    const tried = nexts.some(isWon) ? nexts.filter(isWon) : nexts;
    seen.set(key, Math.max(...tried.map((next) => 0 - minimax(next, plies - 1, seen))));
  }
  return seen.get(key);
}

function positions(count, player, wanted) {
  const random = seededRandom(count);
  const found = [];
  while (found.length < count) {
    const game = playGame(player, 0, player, random);
    found.push(...game.filter((view) => !isOver(view) && wanted(emptyCells(view))));
  }
  return found;
}

const solver = new Solver();
const late = positions(1000, beginner, (empty) => empty <= 12);

describe('on late positions', () => {
  const seen = new Map();

  test('values match a plain minimax', () => {
    expect(new Set(late.map((view) => Math.sign(solver.value(view)))).size).toBe(3);
    for (const view of late) {
      expect(solver.value(view), view.moves).toBe(minimax(view, Infinity, seen));
    }
  });

  test('the best move wins soonest, or draws, or loses latest', () => {
    for (const view of late) {
      const next = afterDrop(view, solver.bestMove(view).column);
      expect(0 - minimax(next, Infinity, seen), view.moves).toBe(minimax(view, Infinity, seen));
    }
  });
});

test("a middle game's value is that of its best move, even with a crowded table", () => {
  const crowded = new Solver(undefined, 1);
  for (const view of positions(40, beginner, (empty) => empty === 26 || empty === 27)) {
    const values = openColumns(view).map((column) => 0 - solver.value(afterDrop(view, column)));
    expect(crowded.value(view), view.moves).toBe(Math.max(...values));
  }
});

test('foresight reaches exactly as far as it is asked', () => {
  for (const view of positions(150, randomPlayer, () => true)) {
    for (const plies of range(0, 4)) {
      expect(solver.foresee(view, plies), `${view.moves} ${plies}`).toBe(minimax(view, plies));
    }
  }
});

test('a lost game is still blocked', () => {
  expect([2, 6]).toContain(solver.bestMove(parsePosition('44335')).column);
});

test('a search past its budget gives up, and leaves the solver exact and unhurried', () => {
  const view = parsePosition('141362511');
  const hurried = new Solver();
  expect(hurried.within(0, () => hurried.value(parsePosition('4')))).toBeNull();
  expect(hurried.within(20, () => hurried.value(parsePosition('4')))).toBeNull();
  expect(hurried.value(view)).toBe(solver.value(view));
});
