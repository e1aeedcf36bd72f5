import { isProblem, Problem } from '../protocol/problem.ts';
import { Client } from './client.ts';
import type { Call, Transport } from './transport.ts';

/** An answer that is this late has lost its connection, whether or not anything said so. */
const OVERDUE_MS = 10_000;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;

/** A client that repeats each request until Parlour answers or refuses it, or `stopped` aborts. */
export class PersistentClient extends Client {
  private readonly pending = new Set<AbortController>();
  private isLost = false;

  constructor(
    readonly transport: Transport,
    readonly stopped: AbortSignal,
    private readonly report?: (message: string) => void,
  ) {
    super({ server: transport.server });
    stopped.addEventListener('abort', () => {
      for (const each of this.pending) each.abort();
    });
  }

  override async call<Answer>(
    method: string,
    path: (string | number)[],
    call: Call = {},
  ): Promise<Answer> {
    const limitMs = Number(call.query?.wait ?? 0) * 1000 + OVERDUE_MS;
    for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
      try {
        // The first request after an outage does not wait, so that the return is noticed at once.
        const query = this.isLost ? { ...call.query, wait: undefined } : call.query;
        const answer = await this.within(
          limitMs,
          (signal) => this.transport.call<Answer>(method, path, { ...call, query, signal }),
          call.signal,
        );
        if (this.isLost) this.report?.('The server is back.');
        this.isLost = false;
        return answer;
      } catch (error) {
        this.stopped.throwIfAborted();
        call.signal?.throwIfAborted();
        if (isRefusal(error)) throw error;
        if (!isProblem(error, 'too-fast')) this.lose(error);
        const retryAfter = error instanceof Problem ? error.retryAfter : undefined;
        await this.pause(retryAfter ? retryAfter * 1000 : pauseMs);
      }
    }
  }

  /** Ends early when the client is stopped. */
  pause(ms: number): Promise<unknown> {
    return this.within(ms, (signal) => new Promise((resolve) => (signal.onabort = resolve)));
  }

  private lose(error: unknown): void {
    if (!this.isLost) this.report?.(`Lost the server (${causeOf(error)}). Trying again…`);
    this.isLost = true;
  }

  private async within<T>(
    ms: number,
    work: (signal: AbortSignal) => Promise<T>,
    cancelled?: AbortSignal,
  ): Promise<T> {
    this.stopped.throwIfAborted();
    cancelled?.throwIfAborted();
    const controller = new AbortController();
    const cancel = (): void => controller.abort();
    cancelled?.addEventListener('abort', cancel);
    const timer = setTimeout(() => controller.abort(new Error('no answer')), ms);
    this.pending.add(controller);
    try {
      return await work(controller.signal);
    } finally {
      clearTimeout(timer);
      this.pending.delete(controller);
      cancelled?.removeEventListener('abort', cancel);
    }
  }
}

/** Fails plainly on a wrong address or token, which no amount of persistence would mend. */
export async function checkAccess(client: Client): Promise<void> {
  const notParlour = `${client.server} does not answer as a Parlour server does. Is the address right?`;
  let session: { username?: string } | null;
  try {
    session = await client.call('GET', ['session'], { signal: AbortSignal.timeout(OVERDUE_MS) });
  } catch (error) {
    if (isRefusal(error)) throw error;
    if (error instanceof Problem && [429, 502, 503, 504].includes(error.status)) return;
    const answered = error instanceof Problem || error instanceof SyntaxError;
    const unreached = `Cannot reach ${client.server} (${causeOf(error)}). Is the address right, and the server running?`;
    throw new Error(answered ? notParlour : unreached, { cause: error });
  }
  if (!session?.username) throw new Error(notParlour);
}

/** What lies beneath the "fetch failed" that every network fault is called. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return causeOf(error.cause);
  return 'code' in error && /^E[A-Z_]+$/.test(String(error.code))
    ? String(error.code)
    : error.message.trim();
}

/** Whether Parlour itself said no. A proxy says all sorts of things while the server is away. */
export function isRefusal(error: unknown): boolean {
  if (!(error instanceof Problem) || error.code === 'unexpected-answer') return false;
  return error.status < 500 && error.status !== 429;
}
