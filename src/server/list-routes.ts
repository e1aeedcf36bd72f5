import type { FastifyError, FastifyRequest } from 'fastify';
import { classTaughtBy } from '../classes/access.ts';
import { listTooLarge, MOST_LIST_BYTES } from '../classes/list/limits.ts';
import { isRecord } from '../protocol/parse.ts';
import { userOf } from './callers.ts';
import type { Parlour } from './parlour.ts';

interface ListRouteOptions {
  bodyLimit: number;
  onRequest: (request: FastifyRequest) => Promise<void>;
  errorHandler: (error: FastifyError) => never;
}

/** For the routes that take a class list: a large body, from the class's teachers alone. */
export function takesList({ database }: Parlour): ListRouteOptions {
  return {
    // Room for base64, and for a correction of every row.
    bodyLimit: 2 * MOST_LIST_BYTES,
    async onRequest(request) {
      const id = isRecord(request.params) ? String(request.params.id) : '';
      await classTaughtBy(database.sql, userOf(request), id);
    },
    errorHandler(error) {
      throw error.statusCode === 413 ? listTooLarge() : error;
    },
  };
}
