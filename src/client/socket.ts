import { parseOwnJson } from '../protocol/json.ts';
import type { Transport } from './transport.ts';

/** What a browser's WebSocket and that of `ws` have in common. */
interface Wire {
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  send(text: string): void;
  close(): void;
  terminate?(): void;
}

const PULSE_MS = 2500;
/** In pulses with no frame. They are counted, so a bot that holds the thread does not seem cut off. */
const PING_AFTER = 2;
const DEAD_AFTER = 5;

/** A socket of the API. It closes itself if the server falls silent, whether or not anything says so. */
export class Socket<Frame> {
  /** True once the server has been heard, and false if it closes first. */
  readonly opened: Promise<boolean>;
  readonly closed: Promise<void>;
  isClosed = false;
  private silentPulses = 0;
  private settleOpened: (isOpen: boolean) => void = () => undefined;
  private settleClosed = (): void => undefined;
  private readonly pulse = setInterval(() => this.checkPulse(), PULSE_MS);
  private mayPing = false;

  private constructor(
    private readonly wire: Wire,
    receive: (frame: Frame) => void,
  ) {
    this.opened = new Promise((resolve) => (this.settleOpened = resolve));
    this.closed = new Promise((resolve) => (this.settleClosed = resolve));
    wire.addEventListener('open', () => {
      this.mayPing = true;
      this.send({ type: 'ping' });
    });
    wire.addEventListener('message', ({ data }) => {
      if (this.isClosed) return;
      this.silentPulses = 0;
      try {
        receive(parseOwnJson<Frame>(String(data)));
        this.settleOpened(true);
      } catch {
        // Parlour cannot have sent that.
        this.close();
      }
    });
    wire.addEventListener('error', () => this.close());
    wire.addEventListener('close', () => this.close());
  }

  /** `path` is what follows `/api/`. It throws where this client can have no socket. */
  static async open<Frame>(
    { server, headers }: Transport,
    path: string,
    receive: (frame: Frame) => void,
  ): Promise<Socket<Frame>> {
    const page = 'location' in globalThis ? location.href : undefined;
    const address = new URL(`${server}/api/${path}`, page).href.replace(/^http/, 'ws');
    // A browser sends its session cookie itself, and can send no header.
    if (Object.keys(headers).length === 0) return new Socket(new WebSocket(address), receive);
    const { default: NodeWebSocket } = await import('ws');
    return new Socket(new NodeWebSocket(address, { headers }), receive);
  }

  send(frame: object): void {
    if (!this.isClosed) this.wire.send(JSON.stringify(frame));
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearInterval(this.pulse);
    if (this.wire.terminate) this.wire.terminate();
    else this.wire.close();
    this.settleOpened(false);
    this.settleClosed();
  }

  private checkPulse(): void {
    this.silentPulses += 1;
    if (this.silentPulses === DEAD_AFTER) this.close();
    else if (this.silentPulses === PING_AFTER && this.mayPing) this.send({ type: 'ping' });
  }
}
