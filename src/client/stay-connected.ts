import type { PersistentClient } from './persistent.ts';
import { Socket } from './socket.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** Two ways to hear the same things. */
export interface Listener<Frame> {
  /** What follows `/api/` in the socket's address. */
  path: string;
  receive(frame: Frame): void;
  /** Called once the polling has stopped. If it fails, so does `stayConnected`. */
  connected(socket: Socket<Frame>): unknown;
  /** Listens over HTTP until the signal aborts. */
  poll(signal: AbortSignal): Promise<never>;
}

/**
 * Listens on a socket, and over HTTP whenever it has none, until the client is stopped. So it is
 * always HTTP that finds an outage or a refusal, and a socket's failure needs no explaining.
 */
export async function stayConnected<Frame>(
  client: PersistentClient,
  listener: Listener<Frame>,
): Promise<never> {
  const { transport, stopped } = client;
  let socket: Socket<Frame> | null = null;
  stopped.addEventListener('abort', () => socket?.close());

  const connect = async (pauseMs: number): Promise<Socket<Frame>> => {
    for (; ; pauseMs = Math.min(2 * pauseMs || FIRST_RETRY_MS, LONGEST_RETRY_MS)) {
      if (pauseMs > 0) await client.pause(pauseMs);
      const receive = (frame: Frame): void => listener.receive(frame);
      socket = await Socket.open(transport, listener.path, receive).catch(() => null);
      if (stopped.aborted) socket?.close();
      if (socket && (await socket.opened)) return socket;
    }
  };

  for (let pauseMs = 0; ; pauseMs = FIRST_RETRY_MS) {
    const polling = new AbortController();
    const open = await Promise.race([connect(pauseMs), listener.poll(polling.signal)]);
    polling.abort();
    await Promise.all([listener.connected(open), open.closed]);
  }
}
