// Just enough of a WebSocket client (RFC 6455). `ws` takes as long over a move as the server does.
import { randomBytes } from 'node:crypto';
import { connect, type Socket } from 'node:net';

const [TEXT, CLOSE, PING, PONG] = [0x81, 0x88, 0x89, 0x8a];
const MASKED = 0x80;

/** Shared by all sockets, so what is read must be used or copied at once. */
const buffer = Buffer.alloc(65_536);

interface Listener {
  open(): void;
  receive(text: string): void;
  fail(error: Error): void;
}

export class LightSocket {
  private readonly wire: Socket;
  private upgraded = false;
  private closed = false;
  private unread: Buffer | null = null;

  constructor(
    address: string,
    headers: Record<string, string>,
    private readonly listener: Listener,
  ) {
    const { host, hostname, port, pathname } = new URL(address);
    const onread = { buffer, callback: (length: number): boolean => this.read(length) };
    this.wire = connect({ host: hostname, port: Number(port), noDelay: true, onread });
    this.wire.on('error', (error) => this.fail(error));
    this.wire.on('close', () => this.fail(new Error('The server closed a socket')));
    const lines = Object.entries({
      ...headers,
      host,
      connection: 'upgrade',
      upgrade: 'websocket',
      'sec-websocket-version': '13',
      'sec-websocket-key': randomBytes(16).toString('base64'),
    }).map(([name, value]) => `${name}: ${value}\r\n`);
    this.wire.write(`GET ${pathname} HTTP/1.1\r\n${lines.join('')}\r\n`);
  }

  /** Under 64 KiB. */
  send(text: string): void {
    this.write(TEXT, text);
  }

  close(): void {
    this.closed = true;
    this.write(CLOSE, '');
  }

  private write(opcode: number, text: string): void {
    const length = Buffer.byteLength(text);
    const start = length > 125 ? 8 : 6;
    const frame = Buffer.allocUnsafe(start + length);
    frame[0] = opcode;
    frame[1] = MASKED | Math.min(length, 126);
    if (length > 125) frame.writeUInt16BE(length, 2);
    // The server unmasks as it would for any client, and a mask of ones is the quickest to apply.
    frame.writeInt32BE(-1, start - 4);
    frame.write(text, start);
    for (let at = start; at < frame.length; at++) frame[at] = ~frame.readUInt8(at);
    this.wire.write(frame);
  }

  private read(length: number): boolean {
    const fresh = buffer.subarray(0, length);
    const bytes = this.unread ? Buffer.concat([this.unread, fresh]) : fresh;
    let at = 0;
    while (at < bytes.length) {
      const end = this.upgraded ? this.readFrame(bytes, at) : this.readUpgrade(bytes);
      if (end === null) break;
      at = end;
    }
    this.unread = at < bytes.length ? Buffer.from(bytes.subarray(at)) : null;
    return true;
  }

  /** Returns where it ends, or `null` if it has not all come. So does `readFrame`. */
  private readUpgrade(bytes: Buffer): number | null {
    const end = bytes.indexOf('\r\n\r\n');
    if (end === -1) return null;
    const answer = bytes.toString('utf8', 0, end);
    this.upgraded = answer.startsWith('HTTP/1.1 101');
    if (this.upgraded) this.listener.open();
    else this.wire.destroy(new Error(`A socket was refused: ${answer}`));
    return this.upgraded ? end + 4 : null;
  }

  private readFrame(bytes: Buffer, at: number): number | null {
    const size = bytes[at + 1];
    if (size === 127) throw new RangeError('A frame of 64 KiB or more is too long');
    const start = at + (size === 126 ? 4 : 2);
    if (size === undefined || start > bytes.length) return null;
    const end = start + (size === 126 ? bytes.readUInt16BE(at + 2) : size);
    if (end > bytes.length) return null;
    const text = bytes.toString('utf8', start, end);
    if (bytes[at] === TEXT) this.listener.receive(text);
    else if (bytes[at] === PING) this.write(PONG, text);
    else this.wire.end();
    return end;
  }

  private fail(error: Error): void {
    if (!this.closed) this.listener.fail(error);
    this.closed = true;
  }
}
