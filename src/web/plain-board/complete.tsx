import type { Board, FullBoard } from '../../engine/board.ts';
import type { Kind } from '../../engine/kind.ts';

/** Fills in what a kind's board leaves out. It is bundled with the kind, and not with the pages. */
export function completeBoard({ rules }: Kind, board: Board): FullBoard {
  return {
    fold: rules,
    Component: ({ view }) => <pre>{JSON.stringify(view, null, 2)}</pre>,
    narrate: () => null,
    nameTurn: () => null,
    ...board,
  };
}
