import { type Static, Type } from 'typebox';

export const Review = Type.Object({
  verdicts: Type.Array(
    Type.Object({
      turn: Type.Integer({ description: "From 1. The other fields are the kind's own" }),
    }),
    { description: 'Up to 200 that follow `after`, from the last turn backwards' },
  ),
  cursor: Type.Integer({ description: 'How many have been given; `turns` when that is all' }),
  turns: Type.Integer(),
});
export type Review = Static<typeof Review>;
