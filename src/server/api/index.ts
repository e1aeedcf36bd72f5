import cors from '@fastify/cors';
import { malformed, Problem } from '../../protocol/problem.ts';
import { identifyCallers } from '../callers.ts';
import { endPollsWithTheirLogins } from '../held-polls.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { accountRoutes } from './account.ts';
import { adminRoutes } from './admin.ts';
import { assignmentRoutes } from './assignments.ts';
import { classListRoutes } from './class-lists.ts';
import { classRoutes } from './classes.ts';
import { computerRoutes } from './computer.ts';
import { gameRoutes } from './games.ts';
import { joinRoutes } from './join.ts';
import { kindRoutes } from './kinds.ts';
import { liveRoute } from './live.ts';
import { pairingRoutes } from './pairing.ts';
import { playRoutes } from './play.ts';
import { rankingRoutes } from './ranking.ts';
import { reportRoutes } from './reports.ts';
import { sessionRoutes } from './session.ts';
import { tournamentRoutes } from './tournaments.ts';

const routeGroups = [
  sessionRoutes,
  accountRoutes,
  kindRoutes,
  gameRoutes,
  playRoutes,
  reportRoutes,
  pairingRoutes,
  joinRoutes,
  rankingRoutes,
  liveRoute,
  computerRoutes,
  tournamentRoutes,
  assignmentRoutes,
  classRoutes,
  classListRoutes,
  adminRoutes,
];

export async function api(app: App, parlour: Parlour): Promise<void> {
  // Any origin, but never with cookies: another site's script needs a token.
  await app.register(cors, {
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['retry-after'],
    maxAge: 3600,
  });
  identifyCallers(app, parlour);
  endPollsWithTheirLogins(app, parlour);
  app.addHook('onRequest', (_request, reply, done) => {
    reply.header('cache-control', 'no-store');
    done();
  });

  // A body is JSON whatever its type claims, since `curl -d` and many a first program mislabel it.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => {
    const text = String(body).trim();
    try {
      done(null, text === '' ? undefined : JSON.parse(text));
    } catch {
      // The parser's own message would quote the body, which may hold a password.
      done(malformed('The body is not valid JSON'));
    }
  });

  app.setNotFoundHandler(({ method }) => {
    throw new Problem(404, 'unknown-route', `There is no such ${method} route. /docs lists them.`);
  });
  app.get('/openapi.json', { schema: { hide: true }, config: { anonymous: true } }, () =>
    app.swagger(),
  );
  for (const routes of routeGroups) routes(app, parlour);
  for (const adapter of parlour.adapters) adapter.api?.(app, parlour);
}
