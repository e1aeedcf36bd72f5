import type { FullBoard } from '../../engine/board.ts';
import { missingBoard } from './guard-board.tsx';

const importBoard: (path: string) => Promise<{ default: FullBoard }> = (path) =>
  import(/* @vite-ignore */ path);

export async function loadBoard(path: string): Promise<FullBoard> {
  try {
    return (await importBoard(path)).default;
  } catch (error) {
    console.error(error);
    return missingBoard;
  }
}
