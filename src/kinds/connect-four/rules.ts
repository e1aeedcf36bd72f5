import { notYourTurn, otherSeat, outcomesOf, type Rules } from 'parlour/kind';
import type { Action } from './schemas.ts';
import { emptyCells, type Event, fold, isWon, landingRow, seatToMove, type View } from './state.ts';

export const rules: Rules<object, View, View, Action, Event> = {
  ...fold,

  decide(state, seat, { column }) {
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
