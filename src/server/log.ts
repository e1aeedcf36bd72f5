import type { FastifyServerOptions } from 'fastify';
import type { App } from './http.ts';

/** One JSON object a line. An error gives only these fields: others may quote a request or a row. */
export function loggerAt(level: string): FastifyServerOptions['logger'] {
  return {
    level,
    serializers: {
      err: ({ name, message, code, stack = '' }) => ({ type: name, message, code, stack }),
      // The WebSocket plugin logs a whole URL under this name.
      path: withoutQuery,
    },
  };
}

/** Logs no header, query or body, since any of them may hold a secret. */
export function logRequests(app: App): void {
  if (!['trace', 'debug', 'info'].includes(app.log.level)) return;
  app.addHook('onResponse', ({ method, url, ip, login, log }, reply, done) => {
    const path = withoutQuery(url);
    const ms = Math.round(reply.elapsedTime);
    log.info(
      { method, path, status: reply.statusCode, ms, ip, user: login?.user.username },
      'Served',
    );
    done();
  });
}

function withoutQuery(url: string): string {
  return url.replace(/\?.*/s, '');
}
