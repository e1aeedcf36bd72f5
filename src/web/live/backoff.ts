import { Problem } from '../../protocol/problem.ts';

/** Doubles with each failure, and varies so that a restarted server is not met by everyone at once. */
export function backoffMs(failures: number, longestMs: number): number {
  return Math.min(longestMs, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** Whether the server said no, so that asking again would not help. */
export function isRefusal(error: unknown): error is Problem {
  return error instanceof Problem && error.status < 500 && error.status !== 429;
}

/** Ends early when the network returns or the tab is shown, since either is a reason to try now. */
export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const over = new AbortController();
    const end = (): void => {
      over.abort();
      resolve();
    };
    setTimeout(end, ms);
    addEventListener('online', end, { signal: over.signal });
    document.addEventListener('visibilitychange', end, { signal: over.signal });
  });
}
