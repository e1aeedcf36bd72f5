import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameSession } from './session.ts';

const REFUSAL_LASTS_MS = 8000;
const GOOD_NEWS_LASTS_MS = 4000;

const nouns = { move: 'move', resign: 'resignation', abort: 'request to end the game' };

/** What is said over the page, so that the board never shifts, and what is only spoken. */
export function Notices({ session }: { session: GameSession }): JSX.Element {
  const { announcements, isClosed, outbox, refusal } = session;
  const { fate } = outbox;
  useExpiry(refusal, REFUSAL_LASTS_MS, () => session.refuse(null));
  // Bad news stays, as it may come while the phone is in a pocket.
  useExpiry(fate?.wasPlayed ? fate : null, GOOD_NEWS_LASTS_MS, () => outbox.dismissFate());
  const status = isClosed ? null : statusOf(session);

  return (
    <div class="game-notices">
      <div role="status">{status !== null && <p class="notice">{status}</p>}</div>
      <div role="alert">
        {refusal !== null && <p class="error">{refusal}</p>}
        {fate?.wasPlayed === false && (
          <p class="error game-fate">
            <span>{fate.sentence}</span>
            <button onClick={() => outbox.dismissFate()}>OK</button>
          </p>
        )}
      </div>
      <div role="log" aria-live="polite" class="visually-hidden">
        {announcements.map(({ id, sentence }) => (
          <p key={id}>{sentence}</p>
        ))}
      </div>
    </div>
  );
}

function statusOf({ connection, isAskingAgain, outbox, summary }: GameSession): string | null {
  const waiting = outbox.waiting.findLast(({ progress }) => progress !== 'played');
  const isLost = connection === 'lost' || isAskingAgain || waiting?.progress === 'resending';
  if (waiting && (isLost || waiting.progress === 'slow')) {
    const { purpose, turns } = waiting;
    const isOvertaken = summary.game.result || (purpose === 'move' && turns !== summary.game.turns);
    if (isOvertaken) return `Finding out what became of your ${nouns[purpose]}…`;
    return isLost
      ? `Connection lost. Your ${nouns[purpose]} will be sent when it returns.`
      : `Sending your ${nouns[purpose]}…`;
  }
  if (isLost) return 'Connection lost. Reconnecting…';
  return outbox.fate?.wasPlayed ? outbox.fate.sentence : null;
}

function useExpiry(shown: unknown, ms: number, hide: () => void): void {
  useEffect(() => {
    if (shown === null) return;
    const timer = setTimeout(hide, ms);
    return () => clearTimeout(timer);
  }, [shown]);
}
