import { range } from '../../engine/lists.ts';

/** The most that a browser keeps to one host. */
const CONNECTIONS = 6;
const ANSWER_WITHIN_MS = 250;

/**
 * When one connection has gone silent, the idle ones probably have too, and the browser would
 * offer them to request after request. It closes one only when a request on it is aborted.
 */
export async function closeIdleConnections(): Promise<void> {
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const probe = (): Promise<Response> => fetch('/healthz', { cache: 'no-store', signal });
  await Promise.allSettled(range(1, CONNECTIONS).map(probe));
}
