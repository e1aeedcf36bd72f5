import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';

/** An open `/api/live` socket that keeps every frame it is sent. */
export async function openSocket(
  { server, token }: { server: string; token?: string },
  options: WebSocket.ClientOptions = {},
  query = '',
) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const socket = new WebSocket(`${server.replace('http', 'ws')}/api/live${query}`, {
    headers,
    ...options,
  });
  const frames = [];
  const taken = new Set();
  socket.on('message', (data) => frames.push(JSON.parse(String(data))));
  const closed = new Promise<number>((resolve) => socket.once('close', resolve));
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());

  /** The first frame of this type that fits and has not been returned before. */
  async function next(type: string, fits = (frame) => Boolean(frame)) {
    for (;;) {
      const frame = frames.find((each) => each.type === type && !taken.has(each) && fits(each));
      if (frame) return (taken.add(frame), frame);
      await once(socket, 'message');
    }
  }
  const send = (frame: object) => socket.send(JSON.stringify(frame));
  return { socket, frames, closed, next, send };
}
