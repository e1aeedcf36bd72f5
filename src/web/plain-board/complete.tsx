import type { Board, FullBoard } from '../../engine/board.ts';
import type { Kind } from '../../engine/kind.ts';
import { plainBoardOf, SeatToken } from './plain-board.tsx';
import { nameOf, sentenceOf } from './words.ts';

/** Fills in what a kind's board leaves out. It is bundled with the kind, and not with the pages. */
export function completeBoard(kind: Kind, board: Board): FullBoard {
  const { rules } = kind;
  const knowsTurns = !board.nameTurn && !board.fold;
  return {
    fold: rules,
    Component: plainBoardOf(kind),
    SeatMark: board.Component ? undefined : SeatToken,
    legalActions: kind.legalActions?.bind(kind),
    narrate: sentenceOf,
    nameTurn: nameOf,
    ...(knowsTurns && { turns: rules.turns.bind(rules), status: rules.status.bind(rules) }),
    ...board,
  };
}
