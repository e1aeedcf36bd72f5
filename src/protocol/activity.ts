import { type Static, Type } from 'typebox';
import { Timestamp } from './common.ts';
import { Entrant } from './tournament.ts';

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

/** Who of a tournament's entrants is there. Once it is over, nobody is listed. */
export const RollCall = Type.Object({
  now: Timestamp,
  entrants: Type.Array(
    Type.Object({
      ...Entrant.properties,
      ...UserActivity.properties,
      missing: Type.Boolean({ description: 'Whether the caller has no sign that they will play' }),
    }),
  ),
  unconfirmed: Type.Boolean({
    description: 'The caller was added, and the organiser cannot see them until they join',
  }),
});
export type RollCall = Static<typeof RollCall>;
