import type { FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import { GameFilter } from '../../protocol/game.ts';
import { Problem } from '../../protocol/problem.ts';
import type { Fields } from '../../web/fields/fields.ts';

/** The body of any form. */
export const Form = Type.Unsafe<Fields>(Type.Record(Type.String(), Type.String()));

export const anyForm = { schema: { body: Form } };

/** The query of a page that lists games. */
export const Paging = Type.Object({ before: GameFilter.properties.before });

export function originOf({ protocol, host }: FastifyRequest): string {
  return `${protocol}://${host}`;
}

/** Does what a form asks, and returns the refusal, if there is one, to be shown beside it. */
export async function refusalOf(work: () => Promise<unknown>): Promise<Problem | null> {
  try {
    await work();
    return null;
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
