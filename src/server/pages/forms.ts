import { Type } from 'typebox';
import { Problem } from '../../shapes/problem.ts';
import type { Fields } from '../../web/fields/fields.ts';

/** The body of any form. */
export const Form = Type.Unsafe<Fields>(Type.Record(Type.String(), Type.String()));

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
