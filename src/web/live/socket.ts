import { parseOwnJson } from '../../protocol/json.ts';
import type { ClientFrame, LoggedOutCode, ServerFrame } from '../../protocol/live.ts';
import { backoffMs, pause } from './backoff.ts';

const LOGGED_OUT: LoggedOutCode = 4401;
const OPEN_WITHIN_MS = 4000;
const USUAL_PULSE = { pingAfterMs: 15_000, pongWithinMs: 10_000 };
const HURRIED_PULSE = { pingAfterMs: 3000, pongWithinMs: 3000 };
const LONGEST_BACKOFF_MS = 30_000;

interface Listener {
  opened(): void;
  received(frame: ServerFrame): void;
  /** Also called for each attempt that fails. */
  closed(): void;
  loggedOut(): void;
  /** Whether a dead socket must be noticed within seconds. */
  isHurried(): boolean;
}

/** A WebSocket to `/api/live` that notices when it has died, and opens again. */
export class Socket {
  private current: WebSocket | null = null;
  private failures = 0;
  private stopped = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly listener: Listener) {
    addEventListener('offline', () => this.drop());
    this.connect();
  }

  send(frame: ClientFrame): void {
    if (this.current?.readyState === WebSocket.OPEN) this.current.send(JSON.stringify(frame));
  }

  stop(): void {
    this.stopped = true;
    this.drop();
  }

  /** Gives the socket up without waiting for a goodbye, which a dead one never says. */
  drop(): void {
    const socket = this.current;
    if (!socket) return;
    this.current = socket.onopen = socket.onmessage = socket.onclose = null;
    clearTimeout(this.timer);
    socket.close();
    if (this.stopped) return;
    this.listener.closed();
    void pause(backoffMs(this.failures++, LONGEST_BACKOFF_MS)).then(() => this.connect());
  }

  private connect(): void {
    if (this.stopped) return;
    const socket = new WebSocket(`${location.origin.replace('http', 'ws')}/api/live`);
    this.current = socket;
    this.after(OPEN_WITHIN_MS, () => this.drop());
    socket.onopen = () => {
      this.expectPulse();
      this.listener.opened();
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const frame = parseOwnJson<ServerFrame>(data);
      if (frame.type === 'events' || frame.type === 'pong') this.failures = 0;
      this.listener.received(frame);
      if (this.current === socket) this.expectPulse();
    };
    socket.onclose = ({ code }) => (code === LOGGED_OUT ? this.listener.loggedOut() : this.drop());
  }

  private expectPulse(): void {
    const { pingAfterMs, pongWithinMs } = this.listener.isHurried() ? HURRIED_PULSE : USUAL_PULSE;
    this.after(pingAfterMs, () => {
      this.send({ type: 'ping' });
      this.after(pongWithinMs, () => this.drop());
    });
  }

  private after(ms: number, run: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(run, ms);
  }
}
