import type { Waiting } from '../../client/client.ts';
import type { Problem } from '../../protocol/problem.ts';
import { backoffMs, isRefusal, pause } from './backoff.ts';
import { closeIdleConnections } from './idle-connections.ts';

const WAIT_SECONDS = 15;
/** Beyond its wait. It doubles with each failure, so that a slow line still gets through. */
const ANSWER_WITHIN_MS = 3000;
const LONGEST_ANSWER_MS = 30_000;
const HIDDEN_EVERY_MS = 2500;
const LONGEST_BACKOFF_MS = 5000;

interface Poll {
  ask(waiting: Waiting): Promise<void>;
  failed?(): void;
  refused(problem: Problem): void;
}

/** The part of a poll that says why its page may be out of date. */
export function troubleTo(show: (trouble: string) => void): Omit<Poll, 'ask'> {
  return {
    failed: () => show('The server cannot be reached. Still trying…'),
    refused: ({ detail }) => show(detail),
  };
}

/**
 * Asks again and again, until it is refused or stopped. A browser has only six connections to a
 * host, so a hidden tab holds none open: it asks every few seconds instead.
 */
export async function keepPolling(poll: Poll, stop: AbortSignal): Promise<void> {
  let failures = 0;
  let upToDate = false;
  while (!stop.aborted) {
    const attempt = new AbortController();
    const { signal } = attempt;
    const interrupt = (): void => attempt.abort();
    stop.addEventListener('abort', interrupt, { signal });
    document.addEventListener('visibilitychange', interrupt, { signal });
    addEventListener('offline', interrupt, { signal });
    const wait = upToDate && !document.hidden ? WAIT_SECONDS : 0;
    const timeoutMs = Math.min(LONGEST_ANSWER_MS, ANSWER_WITHIN_MS * 2 ** failures);
    const timer = setTimeout(() => attempt.abort('silent'), wait * 1000 + timeoutMs);
    try {
      await poll.ask({ wait, signal });
      failures = 0;
      upToDate = !document.hidden;
      if (document.hidden) await pause(HIDDEN_EVERY_MS);
    } catch (error) {
      upToDate = false;
      if (isRefusal(error)) {
        poll.refused(error);
        return;
      }
      const wasSilent = signal.reason === 'silent';
      if (signal.aborted && !wasSilent) continue;
      poll.failed?.();
      if (wasSilent) await closeIdleConnections();
      await pause(backoffMs(failures++, LONGEST_BACKOFF_MS));
    } finally {
      clearTimeout(timer);
      interrupt();
    }
  }
}
