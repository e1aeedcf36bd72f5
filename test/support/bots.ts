import { writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import type { Client } from '../../src/client/client.ts';
import { scratchFolder } from './database.ts';
import { startParlour } from './process.ts';
import { startServer } from './server.ts';
import type { TestUser } from './users.ts';

/** A server with two users. `challenge` makes a game of Connect 4 in which ada is to move. */
export async function adaAndBob(options: Parameters<typeof startServer>[0] = {}) {
  const server = await startServer(options);
  const [ada, bob] = [await server.user('ada'), await server.user('bob')];
  const challenge = async () =>
    (await ada.createGame({ kind: 'connect-four', opponent: 'bob' })).id;
  return { server, ada, bob, challenge };
}

export function startBot({ server, token }: TestUser, flags: string[]) {
  return startParlour(['bot', '--server', server, ...flags], { PARLOUR_TOKEN: token });
}

export function scratchFile(name: string, content: string | Buffer) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

export function expectMoves(client: Client, id: string, moves: string) {
  return expect.poll(async () => (await client.game(id)).view).toMatchObject({ moves });
}

export async function ending(client: Client, id: string) {
  await expect.poll(async () => (await client.game(id)).status, { timeout: 90_000 }).toBe('ended');
  return client.game(id);
}

/** An HTTP server of the test's own making. Resolves with its address. */
export async function standIn(
  answer: (body: string, response: ServerResponse, request: IncomingMessage) => unknown,
) {
  const server = createServer(async (request, response) => {
    await answer(await text(request), response, request);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${Object(server.address()).port}`;
}
