import cookie from '@fastify/cookie';
import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import websocket from '@fastify/websocket';
import Fastify, { LogController, type FastifyHttpOptions, type RawServerDefault } from 'fastify';
import type { TSchema } from 'typebox';
import { api } from './api/index.ts';
import { documentApi } from './api/openapi.ts';
import { scheduleChores } from './chores.ts';
import { serveExamples } from './examples.ts';
import { type App, compileValidator, decodable, HttpRequest, MOST_BYTES } from './http.ts';
import { addSafetyHeaders } from './headers.ts';
import { health } from './health.ts';
import { logRequests } from './log.ts';
import { serveMetrics } from './metrics.ts';
import { pages } from './pages/index.ts';
import type { Parlour } from './parlour.ts';
import { sendProblem, toProblem } from './problems.ts';
import { drainOnClose } from './shutdown.ts';

export interface Settings {
  fastify?: FastifyHttpOptions<RawServerDefault>;
  metrics?: boolean;
}

/** The whole server, not yet listening. */
export async function buildApp(parlour: Parlour, settings: Settings = {}): Promise<App> {
  const app = Fastify({
    bodyLimit: MOST_BYTES,
    requestTimeout: 30_000,
    forceCloseConnections: true,
    return503OnClosing: false,
    http: { IncomingMessage: HttpRequest },
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: MOST_BYTES },
    rewriteUrl: ({ url = '/' }) => decodable(url),
    logController: new LogController({ disableRequestLogging: true }),
    // Or Fastify would load its own compilers, which is slow, only to have them replaced below.
    schemaController: { compilersFactory: { buildValidator: unused, buildSerializer: unused } },
    ...settings.fastify,
  }).withTypeProvider<TypeBoxTypeProvider>();

  app.decorateRequest('login', null);
  app.decorateRequest('slot', null);
  app.setValidatorCompiler<TSchema>((route) =>
    compileValidator({ ...route, schema: parlour.kinds.fillIn(route.schema) }),
  );
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
  app.setErrorHandler((error, request, reply) =>
    sendProblem(
      reply,
      toProblem(error, parlour.database, request.log, request.routeOptions.bodyLimit),
    ),
  );
  logRequests(app);
  drainOnClose(app, parlour);
  if (settings.metrics) await serveMetrics(app, parlour);

  addSafetyHeaders(app);
  await app.register(cookie);
  await app.register(websocket, {
    // Sockets take turns, a frame each, so that a flood on one does not hold up the others.
    options: { maxPayload: MOST_BYTES, allowSynchronousEvents: false },
    // A broken or oversized frame is the sender's fault, and ws closes the socket itself.
    errorHandler: (error, _socket, request) => request.log.info(error, 'A socket failed'),
    // The live route closes its sockets itself, once it has answered what they asked.
    preClose: () => Promise.resolve(),
  });
  await documentApi(app, parlour);

  health(app, parlour);
  await app.register(serveExamples);
  await app.register((scope: App) => api(scope, parlour), { prefix: '/api' });
  await app.register((scope: App) => pages(scope, parlour));
  for (const adapter of parlour.adapters) await adapter.site?.(app, parlour);
  scheduleChores(app, parlour);
  return app;
}

function unused(): never {
  throw new Error("Parlour's own schema compilers should have been used");
}
