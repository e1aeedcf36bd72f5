import { type Static, Type } from 'typebox';
import { strict, Timestamp } from './common.ts';
import { MOST_MESSAGE_LENGTH, MOST_OUTPUT_LENGTH } from './report-limits.ts';

const FailureReason = Type.Enum(['crash', 'timeout', 'refusal']);
export type FailureReason = Static<typeof FailureReason>;

export const NewReport = Type.Object(
  {
    reason: FailureReason,
    message: Type.String({ maxLength: MOST_MESSAGE_LENGTH }),
    output: Type.Optional(Type.String({ maxLength: MOST_OUTPUT_LENGTH })),
  },
  strict,
);
export type NewReport = Static<typeof NewReport>;

/** What went wrong with a player's program, in its own words. */
export const Report = Type.Object({
  username: Type.String(),
  reason: FailureReason,
  message: Type.String(),
  output: Type.String({ description: 'The last lines that the program printed' }),
  at: Timestamp,
});
export type Report = Static<typeof Report>;
