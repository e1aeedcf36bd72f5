import { notYourTurn, otherSeat, outcomesOf, type Rules } from 'parlour/kind';
import type { Action, Options } from './schemas.ts';
import {
  emptyCells,
  type Event,
  fold,
  isWon,
  landingRow,
  seatToMove,
  type View,
  widthOf,
} from './state.ts';

export const rules: Rules<Options, View, View, Action, Event> = {
  ...fold,

  decide(state, seat, { column }) {
    const width = widthOf(state);
    if (column < 1 || column > width) {
      return { code: 'malformed', message: `column must be a whole number from 1 to ${width}` };
    }
    if (seat !== seatToMove(state)) return notYourTurn;
    const row = landingRow(state, column);
    if (row === null) return { code: 'column-full', message: `Column ${column} is full` };
    return [{ type: 'dropped', seat, row, column }];
  },

  status(state) {
    if (isWon(state)) return { outcomes: outcomesOf(2, [otherSeat(seatToMove(state))]) };
    if (emptyCells(state) === 0) return { outcomes: outcomesOf(2, []) };
    return { awaiting: [seatToMove(state)] };
  },

  turns: ({ moves }, seat) => Math.floor((moves.length + otherSeat(seat)) / 2),
};
