import type { Board } from '../../board.ts';
import { fold } from '../state.ts';

export const board: Board = {
  fold,
  Component: () => null,
  Review: () => null,
  narrate: () => null,
  nameTurn: () => null,
};
