import { backoffMs, isRefusal, pause } from './backoff.ts';
import { closeIdleConnections } from './idle-connections.ts';

export const TIMEOUT_MS = 2000;
/** An attempt outlasts the patience this many times over, so that a slow line still gets through. */
const ATTEMPT_LASTS = 4;
const LONGEST_BACKOFF_MS = 2500;

interface Persistence {
  /** How long an attempt may go unanswered before another is made. */
  timeoutMs?: number;
  /** Called for each attempt that fails or goes unanswered. */
  onTrouble?: () => void;
  /** Ends the attempts, with a rejection. */
  stop?: AbortSignal;
}

/** Repeats a request until the server answers or refuses it. It must be safe to send twice. */
export function persist<T>(
  request: (signal: AbortSignal) => Promise<T>,
  { timeoutMs = TIMEOUT_MS, onTrouble, stop }: Persistence = {},
): Promise<T> {
  const over = new AbortController();
  const isOver = (): boolean => over.signal.aborted;
  const answer = new Promise<T>((resolve, reject) => {
    stop?.addEventListener('abort', () => reject(new Error('The request was given up')));

    const attempt = async (failures: number): Promise<void> => {
      if (isOver()) return;
      const trouble = await new Promise<'failed' | 'silent'>((report) => {
        setTimeout(report, timeoutMs, 'silent');
        request(signalUntil(over.signal, ATTEMPT_LASTS * timeoutMs)).then(
          resolve,
          (error: unknown) => (isRefusal(error) ? reject(error) : report('failed')),
        );
      });
      if (isOver()) return;
      onTrouble?.();
      if (trouble === 'silent') await closeIdleConnections();
      else await pause(backoffMs(failures, LONGEST_BACKOFF_MS));
      void attempt(failures + 1);
    };
    void attempt(0);
  });
  return answer.finally(() => over.abort());
}

function signalUntil(over: AbortSignal, ms: number): AbortSignal {
  const attempt = new AbortController();
  over.addEventListener('abort', () => attempt.abort(), { signal: attempt.signal });
  setTimeout(() => attempt.abort(), ms);
  return attempt.signal;
}
