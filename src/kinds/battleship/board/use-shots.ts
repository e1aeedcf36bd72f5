import { useRef } from 'parlour/board';
import type { Cell } from 'parlour/kind';
import type { Shot } from '../state.ts';

/** The shots that follow those seen before, or `null` if the list is not a continuation of them. */
export function shotsSince(seen: readonly Shot[], shots: readonly Shot[]): Shot[] | null {
  return seen.at(-1) === shots[seen.length - 1] ? shots.slice(seen.length) : null;
}

interface ShotIndex {
  shotAt: (cell: Cell) => Shot | undefined;
  hits: readonly Shot[];
}

/** Finds shots by cell. Only new ones are indexed, so the last costs what the first did. */
export function useShots(shots: readonly Shot[], size: number): ShotIndex {
  const seen = useRef<readonly Shot[]>([]);
  const byCell = useRef(new Map<number, Shot>()).current;
  const hits = useRef<Shot[]>([]);
  const keyOf = ({ row, column }: Cell): number => row * size + column;

  const fresh = shotsSince(seen.current, shots);
  if (!fresh) {
    byCell.clear();
    hits.current = [];
  }
  for (const shot of fresh ?? shots) {
    byCell.set(keyOf(shot), shot);
    if (shot.ship) hits.current.push(shot);
  }
  seen.current = shots;
  return { shotAt: (cell) => byCell.get(keyOf(cell)), hits: hits.current };
}
