import type { ServerResponse } from 'node:http';
import type { App } from './http.ts';
import type { Parlour } from './parlour.ts';

const LONGEST_DRAIN_MS = 3000;

/** On closing, answers the long polls and lets the requests in flight finish. */
export function drainOnClose(app: App, { database }: Parlour): void {
  const inFlight = new Set<ServerResponse>();
  let drained: (() => void) | undefined;

  app.addHook('onRequest', (request, { raw }, done) => {
    if (request.headers.upgrade === undefined) inFlight.add(raw);
    raw.once('close', () => {
      inFlight.delete(raw);
      if (inFlight.size === 0) drained?.();
    });
    done();
  });

  app.addHook('preClose', async () => {
    database.notices.release();
    if (inFlight.size === 0) return;
    await new Promise<void>((resolve) => {
      drained = resolve;
      setTimeout(resolve, LONGEST_DRAIN_MS).unref();
    });
  });
}
