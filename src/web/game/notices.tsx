import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Sitting } from './sitting.ts';

const REFUSAL_LASTS_MS = 8000;

/** What is said over the page, so that the board never shifts, and what is only spoken. */
export function Notices({ sitting }: { sitting: Sitting }): JSX.Element {
  const { announcements, connection, isClosed, refusal, resending } = sitting;
  useEffect(() => {
    if (refusal === null) return;
    const timer = setTimeout(() => sitting.refuse(null), REFUSAL_LASTS_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  return (
    <div class="game-notices">
      <div role="status">
        {(connection === 'lost' || resending) && !isClosed && (
          <p class="notice">
            {`Connection lost. ${resending ? 'Your move will be sent when it returns.' : 'Reconnecting…'}`}
          </p>
        )}
      </div>
      <div role="alert">{refusal !== null && <p class="error">{refusal}</p>}</div>
      <div role="log" aria-live="polite" class="visually-hidden">
        {announcements.map(({ id, sentence }) => (
          <p key={id}>{sentence}</p>
        ))}
      </div>
    </div>
  );
}
