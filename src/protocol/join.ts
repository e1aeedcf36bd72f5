import { type Static, Type } from 'typebox';
import { AnyKind, nullable, strict, Timestamp } from './common.ts';

export const CodeSort = Type.Enum(['game', 'tournament', 'class']);
export type CodeSort = Static<typeof CodeSort>;

export const JoinCode = Type.Object({
  code: Type.String({ description: 'To type at /join' }),
  link: Type.String({ description: 'To follow, or to put in a QR code' }),
  expiresAt: Timestamp,
});
export type JoinCode = Static<typeof JoinCode>;

export const Invitation = Type.Object({
  sort: CodeSort,
  id: Type.String(),
  host: nullable(Type.String()),
  name: nullable(Type.String({ description: "A tournament's" })),
  kind: AnyKind,
  clock: nullable(Type.Object({ seconds: Type.Integer(), increment: Type.Integer() })),
  rated: Type.Boolean(),
  admitsGuests: Type.Boolean({ description: 'Whether a name is enough to join' }),
  hasJoined: Type.Boolean({ description: 'Whether the caller is in it already' }),
});
export type Invitation = Static<typeof Invitation>;

export const Joining = Type.Object(
  { name: Type.Optional(Type.String({ description: 'What to call a caller who has no login' })) },
  strict,
);

export const Joined = Type.Object({ sort: CodeSort, id: Type.String(), username: Type.String() });
