import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../protocol/problem.ts';
import { type App, asksForSocket } from './http.ts';
import type { Parlour } from './parlour.ts';

const LONGEST_DRAIN_MS = 3000;

/** On closing, answers the long polls, lets the requests in flight finish and refuses new ones. */
export function drainOnClose(app: App, { database, uptime }: Parlour): void {
  // Each connection's last response, which is sent after any earlier ones. It stays once it is sent,
  // since V8 holds on to the tables that a busy map outgrows, and so to every response in them.
  const latest = new Map<Socket, ServerResponse>();
  const late = new WeakSet<FastifyRequest>();
  let stopping = false;

  app.addHook('onRequest', (request, { raw: response }, done) => {
    const { socket } = request;
    if (stopping) late.add(request);
    if (!asksForSocket(request) && !socket.destroyed) {
      if (!latest.has(socket)) socket.once('close', () => latest.delete(socket));
      latest.set(socket, response);
    }
    done();
  });

  // After every `onRequest` hook, so that another origin may read the refusal.
  app.addHook('preParsing', (request, _reply, _body, done) => {
    if (!late.has(request)) done();
    else done(new Problem(503, 'stopping', 'The server is stopping. Try again in a moment.', 1));
  });

  app.addHook('preClose', async () => {
    stopping = true;
    database.notices.release();
    uptime.stop().catch((error: unknown) => app.log.error(error, 'The last beat failed'));
    const answers = [...latest].map(([socket, response]) => answered(socket, response));
    await Promise.race([Promise.all(answers), sleep(LONGEST_DRAIN_MS, null, { ref: false })]);
  });
}

/** A response that is queued behind another does not close with its connection. */
function answered(socket: Socket, response: ServerResponse): Promise<void> {
  return new Promise((resolve) => {
    if (response.destroyed) resolve();
    response.once('close', resolve);
    socket.once('close', () => resolve());
  });
}
