import { STATUS_CODES } from 'node:http';
import type { FastifyBaseLogger, FastifyReply } from 'fastify';
import { malformed, Problem } from '../protocol/problem.ts';
import type { Database } from '../store/database.ts';
import { MOST_BYTES } from './http.ts';

export function unavailable(): Problem {
  const detail =
    'The database is down or its disk is full, so nothing can be confirmed. Try again.';
  return new Problem(503, 'database-unavailable', detail, 1);
}

/** What to tell the caller about an error. Only our own faults and outages are logged. */
export function toProblem(
  error: unknown,
  database: Database,
  log: FastifyBaseLogger,
  bodyLimit = MOST_BYTES,
): Problem {
  if (error instanceof Problem) return error;
  const diagnosis = database.driver.diagnose(error);
  if (diagnosis !== null && diagnosis !== 'conflict') {
    log.error(error, 'The database is unavailable');
    return unavailable();
  }
  // Fastify and its plugins mark the errors that are the request's own fault.
  if (error instanceof Error && 'statusCode' in error && Number(error.statusCode) < 500) {
    if (error.statusCode !== 413) return malformed(error.message);
    return new Problem(413, 'too-large', `The limit for a request body is ${bodyLimit / 1024} KiB`);
  }
  log.error(error, 'A request failed');
  return new Problem(
    500,
    'internal-error',
    'Something went wrong in the server. Its log says what.',
  );
}

/** Sets the status and the headers that go with a problem, whatever the body will be. */
export function withStatus(reply: FastifyReply, { status, retryAfter }: Problem): FastifyReply {
  if (retryAfter !== undefined) reply.header('retry-after', retryAfter);
  return reply.code(status);
}

export function sendProblem(reply: FastifyReply, problem: Problem): FastifyReply {
  const { status, code, detail } = problem;
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  return withStatus(reply, problem)
    .type('application/problem+json')
    .send(JSON.stringify({ title: STATUS_CODES[status], status, code, detail }));
}
