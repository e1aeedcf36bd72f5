import { useEffect, useState } from 'parlour/board';
import { itemAt, type Random } from 'parlour/kind';
import { type Fleet, randomFleet } from '../fleet.ts';
import { completed, makeDraft, parseDraft } from './draft.ts';

const random: Random = (bound) => itemAt(crypto.getRandomValues(new Uint32Array(1)), 0) % bound;

export interface Draft {
  /** Empty on the server, which cannot know it. */
  fleet: Fleet;
  change: (fleet: Fleet) => void;
  shuffle: () => void;
}

/** The fleet that the player is arranging, kept across a reload where storage allows. */
export function useDraft(storageKey: string, placed: Fleet, size: number): Draft {
  const [fleet, setFleet] = useState<Fleet>([]);

  function change(next: Fleet): void {
    setFleet(next);
    try {
      localStorage.setItem(storageKey, makeDraft(next));
    } catch {
      // Storage is full or forbidden, so the draft lasts as long as the page.
    }
  }

  useEffect(() => {
    change(stored(storageKey, size) ?? completed(placed, size, random));
  }, [storageKey]);

  return { fleet, change, shuffle: () => change(randomFleet(size, random)) };
}

function stored(storageKey: string, size: number): Fleet | null {
  try {
    return parseDraft(localStorage.getItem(storageKey) ?? '', size);
  } catch {
    return null;
  }
}
