import type { FastifyReply } from 'fastify';
import type { StoredCode } from '../../store/join-codes.ts';
import type { Fields } from '../../web/fields/fields.ts';
import type { Parlour } from '../parlour.ts';

/** What /join/CODE does for one sort of target. The caller may be anyone, or not logged in. */
export interface JoinHandler {
  /** Sends the page. Its form posts to `joinPath(code)`. */
  show(parlour: Parlour, reply: FastifyReply, code: StoredCode): Promise<FastifyReply>;
  submit(
    parlour: Parlour,
    reply: FastifyReply,
    code: StoredCode,
    fields: Fields,
  ): Promise<FastifyReply>;
}
