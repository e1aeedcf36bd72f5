import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../shapes/problem.ts';
import { type App, asksForSocket } from './http.ts';
import type { Parlour } from './parlour.ts';

const LONGEST_DRAIN_MS = 3000;

/** On closing, answers the long polls, lets the requests in flight finish and refuses new ones. */
export function drainOnClose(app: App, { database }: Parlour): void {
  /** Each connection's last unanswered request. It is answered after any earlier ones. */
  const inFlight = new Map<Socket, ServerResponse>();
  const watched = new WeakSet<Socket>();
  const late = new WeakSet<FastifyRequest>();
  let stopping = false;
  let drained: (() => void) | undefined;
  const settle = (socket: Socket): void => {
    inFlight.delete(socket);
    if (inFlight.size === 0) drained?.();
  };

  app.addHook('onRequest', (request, { raw: response }, done) => {
    const { socket } = request;
    if (stopping) late.add(request);
    if (!asksForSocket(request) && !socket.destroyed) {
      if (!watched.has(socket)) watched.add(socket.once('close', () => settle(socket)));
      inFlight.set(socket, response);
      response.once('close', () => {
        if (inFlight.get(socket) === response) settle(socket);
      });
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
    if (inFlight.size === 0) return;
    await new Promise<void>((resolve) => {
      drained = resolve;
      setTimeout(resolve, LONGEST_DRAIN_MS).unref();
    });
  });
}
