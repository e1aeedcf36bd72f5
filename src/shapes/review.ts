import { type Static, Type } from 'typebox';
import { AnyObject, nullable } from './common.ts';

export const Review = Type.Object({
  verdicts: Type.Array(nullable(AnyObject), {
    description: 'One for each turn; `null` until it has been worked out',
  }),
  turns: Type.Integer(),
  judged: Type.Integer({ description: 'How many turns have a verdict, counting from the last' }),
});
export type Review = Static<typeof Review>;
