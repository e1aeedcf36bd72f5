import { useEffect, useState } from 'preact/hooks';
import { itemAt } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/rules.ts';
import { type Fleet, ships } from '../fleet.ts';
import { placementsToSend } from './draft.ts';
import type { Props } from './props.ts';

const RETRY_MS = 3000;

export interface Readiness {
  sending: boolean;
  send: (draft: Fleet) => Promise<void>;
}

/** Places a fleet, and starts the game as soon as both are whole, whoever finishes last. */
export function useReady({ view, act }: Props, seat: Seat): Readiness {
  const [sending, setSending] = useState(false);
  const start = (): Promise<unknown> =>
    act({ type: 'start' }, ['fleet-incomplete', 'already-started']);

  const due = !sending && view.placed.every((placed) => placed.length === ships.length);
  useEffect(() => {
    if (!due) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    // Nobody else may ever ask, so a request that is lost is made again.
    const insist = async (): Promise<void> => {
      await start();
      if (wanted) timer = setTimeout(() => void insist(), RETRY_MS);
    };
    void insist();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [due]);

  async function place(draft: Fleet): Promise<void> {
    for (const placement of placementsToSend(draft, itemAt(view.fleets, seat), view.size)) {
      if ((await act({ type: 'place', ...placement })) !== null) return;
    }
    await start();
  }

  function send(draft: Fleet): Promise<void> {
    setSending(true);
    return place(draft).finally(() => setSending(false));
  }

  return { sending, send };
}
