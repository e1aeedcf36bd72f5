import { expect, test } from 'vitest';
import { Receiver } from 'ws';
import { textFrame } from './text-frame.ts';

test.each([20, 125, 126, 127, 65_535, 65_536, 300_000])('ws reads a frame of %i bytes', (bytes) => {
  const value = { type: 'é€'.padEnd(bytes - 14, 'x') };
  const read = [];
  const receiver = new Receiver().on('message', (data, binary) =>
    read.push(binary || String(data)),
  );
  receiver.write(Buffer.concat([textFrame(value), textFrame(value)]));
  const text = JSON.stringify(value);
  expect(Buffer.byteLength(text)).toBe(bytes);
  expect(read).toEqual([text, text]);
});
