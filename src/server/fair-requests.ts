import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { FastifyRequest } from 'fastify';
import { isRecord } from '../protocol/parse.ts';
import { type App, asksForSocket } from './http.ts';
import type { MainThread } from './main-thread.ts';
import type { Parlour } from './parlour.ts';

declare module 'fastify' {
  interface FastifyRequest {
    slot: Slot | null;
  }
  interface FastifyContextConfig {
    /** The route takes an action in the game `:id`. */
    action?: true;
    /** The route can be opened as a WebSocket. */
    socket?: true;
  }
}

/** A request's hold on its sender's share of the main thread. */
export class Slot {
  leave = (): void => undefined;

  constructor(
    private readonly thread: MainThread,
    private readonly user: string,
  ) {}

  async enter(): Promise<void> {
    this.leave = await this.thread.enter(this.user);
  }

  /** Each piece has a slot of its own, so that a slow reader holds none. */
  async *pieceByPiece(pieces: AsyncIterable<string>): AsyncGenerator<string> {
    try {
      await this.enter();
      for await (const piece of pieces) {
        this.leave();
        yield piece;
        await setImmediate();
        await this.enter();
      }
    } finally {
      this.leave();
    }
  }
}

/** Makes the requests of this scope run within their sender's share, and caps how many are open. */
export function shareFairly(app: App, { mainThread, ledger, limits }: Parlour): void {
  const isExempt = (request: FastifyRequest): boolean => {
    const { login, method, params, routeOptions } = request;
    // A class shares an address, and its logins must not wait in one line. They are throttled.
    if (!login) return method === 'POST';
    // A move is cheap once its game is in memory, and its sender's clock is running.
    const gameId = routeOptions.config.action && isRecord(params) ? params.id : null;
    return typeof gameId === 'string' && ledger.recall(gameId, 0) !== undefined;
  };

  app.addHook('preHandler', async (request, { raw: response }) => {
    const { socket } = request;
    const user = request.login?.user.id ?? request.ip;
    if (asksForSocket(request) && request.routeOptions.config.socket) {
      limits.sockets.hold(user, socket, socket);
      return;
    }
    const goesAtOnce = isExempt(request);
    if (goesAtOnce && !asksForNextTurn(request)) return;
    limits.openRequests.hold(user, response, socket);
    request.slot = new Slot(mainThread, user);
    if (!goesAtOnce) await request.slot.enter();
  });

  /** What took no slot is answered late if it comes too often, so that a loop of it cannot spin. */
  const delayFor = ({ login, ip, method }: FastifyRequest, status: number): number => {
    if (status >= 400) return limits.refusals.delayFor(login?.user.id ?? ip);
    return login || method === 'OPTIONS' ? 0 : limits.anonymousPosts.delayFor(ip);
  };

  app.addHook('onSend', (request, reply, payload, done) => {
    request.slot?.leave();
    const delay = request.slot ? 0 : delayFor(request, reply.statusCode);
    if (delay > 0) setTimeout(() => done(null, payload), delay);
    else done(null, payload);
  });
}

/** Such an action goes at once like any other, but then waits and makes views as a long poll does. */
function asksForNextTurn({ routeOptions, query }: FastifyRequest): boolean {
  return (
    routeOptions.config.action === true && isRecord(query) && ('wait' in query || 'next' in query)
  );
}

/** A long answer, which is made a piece at a time as its reader takes it. */
export function streamed({ slot }: FastifyRequest, pieces: AsyncIterable<string>): Readable {
  return Readable.from(slot?.pieceByPiece(pieces) ?? pieces, { objectMode: false });
}
