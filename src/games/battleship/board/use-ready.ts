import { useEffect, useState } from 'preact/hooks';
import { itemAt } from '../../../engine/lists.ts';
import { otherSeat, type Seat } from '../../../engine/rules.ts';
import { type Fleet, ships } from '../fleet.ts';
import { placementsToSend } from './draft.ts';
import type { Props } from './props.ts';

export interface Readiness {
  ready: boolean;
  opponentReady: boolean;
  sending: boolean;
  send: (draft: Fleet) => Promise<void>;
}

export function useReady({ view, act }: Props, seat: Seat): Readiness {
  const [sending, setSending] = useState(false);
  const isWhole = (each: Seat): boolean => itemAt(view.placed, each).length === ships.length;
  const [ready, opponentReady] = [isWhole(seat), isWhole(otherSeat(seat))];
  const start = (): Promise<unknown> =>
    act({ type: 'start' }, ['fleet-incomplete', 'already-started']);

  // Whoever finishes last, since the opponent may be a program that never asks to start.
  const due = ready && opponentReady && !sending;
  useEffect(() => {
    if (due) void start();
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

  return { ready, opponentReady, sending, send };
}
