import type { Board } from 'parlour/board';
import type { Verdict } from '../computer/verdict.ts';
import type { Action, Options } from '../schemas.ts';
import { type Event, fold, landingRow, legalActions, seatToMove, type View } from '../state.ts';
import { SeatMark } from './disc.tsx';
import { Frame } from './frame.tsx';
import { Review } from './review.tsx';
import './disc.css';
import './frame.css';
import './review.css';

const board: Board<Options, View, View, Action, Event, Verdict> = {
  fold,
  legalActions,
  Component: Frame,
  SeatMark,
  Review,

  narrate(event, { viewer, names }) {
    if (event.type !== 'dropped') return null;
    const who = event.seat === viewer ? 'You' : (names[event.seat] ?? '');
    return `${who} dropped in column ${event.column}, row ${event.row}.`;
  },

  nameTurn: (event) => (event.type === 'dropped' ? `Column ${event.column}` : null),

  predict(view, seat, action) {
    const row = landingRow(view, action.column);
    if (row === null || seat !== seatToMove(view)) return [];
    return [{ type: 'dropped', seat, row, column: action.column }];
  },
};

export default board;
