import type { Waiting } from '../../client/client.ts';
import type { Problem } from '../../shapes/problem.ts';
import { backoffMs, isRefusal, pause } from './backoff.ts';

const WAIT_SECONDS = 15;
const ANSWER_WITHIN_MS = 30_000;
const HIDDEN_EVERY_MS = 2500;
const LONGEST_BACKOFF_MS = 5000;

interface Poll {
  ask(waiting: Waiting): Promise<void>;
  failed?(): void;
  refused(problem: Problem): void;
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
    const timer = setTimeout(interrupt, ANSWER_WITHIN_MS);
    try {
      await poll.ask({ wait: upToDate && !document.hidden ? WAIT_SECONDS : 0, signal });
      failures = 0;
      upToDate = !document.hidden;
      if (document.hidden) await pause(HIDDEN_EVERY_MS);
    } catch (error) {
      upToDate = false;
      if (isRefusal(error)) {
        poll.refused(error);
        return;
      }
      if (signal.aborted) continue;
      poll.failed?.();
      await pause(backoffMs(failures++, LONGEST_BACKOFF_MS));
    } finally {
      clearTimeout(timer);
      interrupt();
    }
  }
}
