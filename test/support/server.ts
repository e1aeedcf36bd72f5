import { onTestFinished } from 'vitest';
import { netsblox, type NetsBloxSettings } from '../../src/adapters/netsblox/index.ts';
import { builtInAdapters, builtInKinds } from '../../src/cli/built-in.ts';
import { openDatabase } from '../../src/cli/database.ts';
import { realTime } from '../../src/play/time.ts';
import { Uptime } from '../../src/play/uptime.ts';
import { buildApp, type Settings } from '../../src/server/app.ts';
import { type ServerOptions, makeParlour } from '../../src/server/parlour.ts';
import { emptyDatabase, type TestDatabase } from './database.ts';
import { signUp } from './users.ts';

type Options = Partial<ServerOptions> &
  Settings & { netsblox?: NetsBloxSettings; database?: TestDatabase; port?: number };

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/**
 * The real server on a real port and database, in this process so that a test can give it its
 * time and its luck. It stops when the test ends. Rate limits are off unless asked for.
 */
export async function startServer(options: Options = {}) {
  const place = options.database ?? (await emptyDatabase());
  const database = await openDatabase(place);
  const uptime = await Uptime.start(database, options.time ?? realTime);
  const adapters = [...builtInAdapters, ...(options.netsblox ? [netsblox(options.netsblox)] : [])];
  const kinds = await builtInKinds();
  const parlour = makeParlour(database, uptime, { rateLimit: false, kinds, adapters, ...options });
  const fastify = { logger: { level: 'error' }, ...options.fastify };
  const app = await buildApp(parlour, { ...options, fastify });
  const url = await app.listen({ port: options.port ?? 0, host: '127.0.0.1' });
  // Fastify runs the hooks that start the chores just after `listen` has resolved.
  await new Promise(setImmediate);

  let stopping: Promise<void> | undefined;
  const stop = () => (stopping ??= app.close().then(() => database.close()));
  onTestFinished(stop);

  return {
    url,
    app,
    parlour,
    database: place,
    stop,
    user: (username: string) => signUp(url, username),
    /** Starts another server on the same port and database, after this one has been stopped. */
    startAgain: (): Promise<{ stop: () => Promise<void> }> =>
      startServer({ ...options, database: place, port: Number(new URL(url).port) }),
  };
}
