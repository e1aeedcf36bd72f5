import { useEffect, useRef, useState } from 'parlour/board';
import { itemAt, otherSeat, type Seat } from 'parlour/kind';
import { type Fleet, ships } from '../fleet.ts';
import { placementsToSend } from './draft.ts';
import type { Props } from './props.ts';

/** The battle has begun meanwhile, by another press or another page, which is all that Ready asks. */
const begun = ['already-started', 'too-late'];

export interface Readiness {
  ready: boolean;
  opponentReady: boolean;
  sending: boolean;
  send: (draft: Fleet) => Promise<void>;
}

export function useReady({ view, act }: Props, seat: Seat): Readiness {
  const [sending, setSending] = useState(false);
  // A second press can come before the button is drawn as disabled.
  const pressed = useRef(false);
  const isWhole = (each: Seat): boolean => itemAt(view.placed, each).length === ships.length;
  const [ready, opponentReady] = [isWhole(seat), isWhole(otherSeat(seat))];
  const start = (): Promise<unknown> => act({ type: 'start' }, ['fleet-incomplete', ...begun]);

  // Whoever finishes last, since the opponent may be a program that never asks to start.
  const due = ready && opponentReady && !sending;
  useEffect(() => {
    if (due) void start();
  }, [due]);

  async function place(draft: Fleet): Promise<void> {
    for (const placement of placementsToSend(draft, itemAt(view.fleets, seat), view.size)) {
      if ((await act({ type: 'place', ...placement }, begun)) !== null) return;
    }
    await start();
  }

  async function send(draft: Fleet): Promise<void> {
    if (pressed.current) return;
    pressed.current = true;
    setSending(true);
    await place(draft).finally(() => {
      pressed.current = false;
      setSending(false);
    });
  }

  return { ready, opponentReady, sending, send };
}
