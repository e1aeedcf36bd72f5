import type { FastifyReply } from 'fastify';
import { ById } from '../../protocol/common.ts';
import { malformed } from '../../protocol/problem.ts';
import { withStatus } from '../problems.ts';
import { Form, refusalOf } from './forms.ts';

/** For a page whose forms all post to it, each with its own `intent`. */
export const formById = { schema: { params: ById, body: Form } };

/** What each intent does. It gives the address to go to next. */
export type Intents = Record<string, () => Promise<string>>;

/** Does what the form asks and redirects or, if that is refused, shows the page with the reason. */
export async function answerIntent(
  reply: FastifyReply,
  intent: string | undefined,
  intents: Intents,
  showRefusal: (error: string) => Promise<FastifyReply>,
): Promise<FastifyReply> {
  const work = Object.entries(intents).find(([name]) => name === intent)?.[1];
  if (!work) throw malformed(`intent must be one of: ${Object.keys(intents).join(', ')}`);
  let next = '';
  const refusal = await refusalOf(async () => (next = await work()));
  if (!refusal) return reply.redirect(next, 303);
  withStatus(reply, refusal);
  return showRefusal(refusal.detail);
}
