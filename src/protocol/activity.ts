import { type Static, Type } from 'typebox';
import { Timestamp } from './common.ts';

export const UserActivity = Type.Object({
  connected: Type.Boolean({ description: 'Whether a program of theirs is connected now' }),
  kinds: Type.Array(Type.String(), {
    description: 'What that program plays. Empty if it takes any kind, or has not said',
  }),
  lastSeen: Type.Optional(
    Type.Union([Timestamp, Type.Null()], {
      description: '`null` if they have never logged in, and left out if the caller may not know',
    }),
  ),
});
export type UserActivity = Static<typeof UserActivity>;
