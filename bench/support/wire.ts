// Parlour's API with less work than src/client does, so that the load is not what is measured.
import { Agent, request } from 'node:http';
import { parseOwnJson } from '../../src/protocol/json.ts';
import type { ClientFrame, ServerFrame } from '../../src/protocol/live.ts';
import { LightSocket } from './socket.ts';

export interface Caller {
  url: string;
  token?: string;
  idempotencyKey?: string;
}

export interface Socket {
  send(frame: ClientFrame): void;
  close(): void;
}

// It lets go of an idle connection before a peer's server does, which would race with a request.
const agent = new Agent({ keepAlive: true, maxFreeSockets: 1000, timeout: 3000 });

function headersOf({ token, idempotencyKey }: Caller): Record<string, string> {
  return {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
  };
}

/** A GET, or with a body a POST. Any answer but a success is thrown. */
export function fetchText(caller: Caller, path: string, body?: object): Promise<string> {
  const headers = { ...headersOf(caller), ...(body && { 'content-type': 'application/json' }) };
  return new Promise((resolve, reject) => {
    request(caller.url + path, { agent, headers, method: body ? 'POST' : 'GET' }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
      response.on('error', reject).on('end', () => {
        const { statusCode = 0 } = response;
        if (statusCode < 300) resolve(text);
        else reject(new Error(`${path} answered ${statusCode}: ${text}`));
      });
    })
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

export async function fetchJson<T>(caller: Caller, path: string, body?: object): Promise<T> {
  return parseOwnJson<T>(await fetchText(caller, path, body));
}

/** Resolves once the socket has the game so far. After that, `fail` hears of any trouble. */
export function follow(
  caller: Caller,
  gameId: string,
  receive: (frame: ServerFrame) => void,
  fail: (error: Error) => void,
): Promise<Socket> {
  return new Promise((resolve, reject) => {
    const send = (frame: ClientFrame): void => socket.send(JSON.stringify(frame));
    let following = false;
    const report = (error: Error): void => (following ? fail(error) : reject(error));
    const socket = new LightSocket(`${caller.url}/api/live`, headersOf(caller), {
      open: () => send({ type: 'follow', gameId }),
      receive(text) {
        const frame = parseOwnJson<ServerFrame>(text);
        if (frame.type === 'problem') report(new Error(frame.detail));
        if (frame.type === 'events' && !following) {
          following = true;
          resolve({ send, close: () => socket.close() });
        }
        receive(frame);
      },
      fail: report,
    });
  });
}
