// Players and games for tests and benchmarks.

import { type Level, otherSeat, pick, type Random, type Seat } from 'parlour/kind';
import { afterDrop, emptyBoard, isOver, openColumns } from './solver/position.ts';
import { fold, isWon, landingRow, seatToMove, type View } from './state.ts';
import { computer } from './computer/index.ts';

export type Strategy = (view: View, random: Random) => number;

export function playerAt(level: Level): Strategy {
  return (view, random) => computer.choose(view, seatToMove(view), level, random).column;
}

export const randomPlayer: Strategy = (view, random) => pick(openColumns(view), random);

/** Takes a win, or else blocks the other's, or else plays at random. */
export const lookahead: Strategy = (view, random) => {
  const winFor = (seat: Seat): number | undefined =>
    openColumns(view).find((column) => {
      const row = Number(landingRow(view, column));
      return isWon(fold.evolve(view, { type: 'dropped', seat, row, column }));
    });
  const seat = seatToMove(view);
  return winFor(seat) ?? winFor(otherSeat(seat)) ?? randomPlayer(view, random);
};

/** Takes a win and gives none away at once, but has no plan at all. */
export const beginner: Strategy = (view, random) => {
  const winsFor = (from: View): number[] =>
    openColumns(from).filter((column) => isWon(afterDrop(from, column)));
  const safe = openColumns(view).filter((column) => winsFor(afterDrop(view, column)).length === 0);
  return winsFor(view)[0] ?? pick(safe.length > 0 ? safe : openColumns(view), random);
};

/** Every position of a game, from the empty board to the end. */
export function playGame(
  player: Strategy,
  seat: Seat,
  opponent: Strategy,
  random: Random,
  board = emptyBoard,
): View[] {
  const views = [board];
  for (let view = board; !isOver(view); views.push(view)) {
    view = afterDrop(view, (seatToMove(view) === seat ? player : opponent)(view, random));
  }
  return views;
}

export interface Tally {
  won: number;
  drawn: number;
  lost: number;
}

/** How `player` fares over some games, moving first in every other one. */
export function playMatch(
  player: Strategy,
  opponent: Strategy,
  games: number,
  random: Random,
  board = emptyBoard,
): Tally {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let game = 0; game < games; game++) {
    const seat = game % 2;
    const end = playGame(player, seat, opponent, random, board).find(isWon);
    if (end === undefined) tally.drawn++;
    else tally[seatToMove(end) === seat ? 'lost' : 'won']++;
  }
  return tally;
}
