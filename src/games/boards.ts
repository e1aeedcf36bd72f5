import type { Board } from './board.ts';
import type { KindName } from './kinds.ts';

/** Apart from `kinds`, and loaded on demand, so that a browser gets one board and no schemas. */
const boards: Record<KindName, () => Promise<{ board: Board }>> = {
  'connect-four': () => import('./connect-four/board/index.tsx'),
  battleship: () => import('./battleship/board/index.tsx'),
  'treasure-hunt': () => import('./treasure-hunt/board/index.tsx'),
};

export async function loadBoard(kind: KindName): Promise<Board> {
  return (await boards[kind]()).board;
}
