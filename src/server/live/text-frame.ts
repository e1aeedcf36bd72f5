import type { ServerFrame } from '../../protocol/live.ts';

const WHOLE_TEXT = 0x81;

/**
 * A value as JSON in one WebSocket frame (RFC 6455, section 5.2). `ws` would hand the header and
 * the text to the socket apart, and gathering them again is slow.
 */
export function textFrame(value: ServerFrame): Buffer {
  const text = JSON.stringify(value);
  const length = Buffer.byteLength(text);
  const header = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = WHOLE_TEXT;
  frame[1] = header === 2 ? length : header === 4 ? 126 : 127;
  if (header === 4) frame.writeUInt16BE(length, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, header);
  return frame;
}
