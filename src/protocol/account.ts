import { type Static, Type } from 'typebox';
import { AnyKind, label, strict, Timestamp } from './common.ts';

/** From the least trusted to the most. Each may do what the one before may. */
export const Role = Type.Enum(['guest', 'member', 'teacher', 'admin']);
export type Role = Static<typeof Role>;

export const Credentials = Type.Object(
  { username: Type.String(), password: Type.String() },
  strict,
);
export type Credentials = Static<typeof Credentials>;

export const Session = Type.Object({ username: Type.String() });
export type Session = Static<typeof Session>;

export const PasswordChange = Type.Object(
  {
    password: Type.String(),
    newPassword: Type.String(),
    keepTokens: Type.Optional(Type.Boolean({ description: 'Leave the other tokens working' })),
  },
  strict,
);
export type PasswordChange = Static<typeof PasswordChange>;

export const NewToken = Type.Object({ name: label(100) }, strict);

export const Token = Type.Object({ id: Type.String(), name: Type.String(), createdAt: Timestamp });
export type Token = Static<typeof Token>;

export const IssuedToken = Type.Object({ ...Token.properties, token: Type.String() });
export type IssuedToken = Static<typeof IssuedToken>;

export const Rating = Type.Object({
  rating: Type.Number(),
  deviation: Type.Number({ description: 'Grows with each week that has no rated game' }),
  games: Type.Integer(),
  provisional: Type.Boolean({ description: 'Whether the deviation is above 110' }),
});
export type Rating = Static<typeof Rating>;

const Tally = Type.Object({ won: Type.Integer(), lost: Type.Integer(), drawn: Type.Integer() });
export type Tally = Static<typeof Tally>;

export const Profile = Type.Object({
  username: Type.String(),
  bot: Type.Boolean(),
  ratings: Type.Record(Type.String(), Rating, { description: 'By kind' }),
  records: Type.Record(Type.String(), Tally, { description: 'By kind' }),
});
export type Profile = Static<typeof Profile>;

export const RatingPoint = Type.Object({
  rating: Type.Number(),
  at: Timestamp,
  gameId: Type.String(),
});
export type RatingPoint = Static<typeof RatingPoint>;

export const Leader = Type.Object({
  username: Type.String(),
  bot: Type.Boolean(),
  ...Rating.properties,
});
export type Leader = Static<typeof Leader>;

export const ScoreFilter = Type.Object({
  kind: Type.Optional(AnyKind),
  user: Type.Optional(Type.String()),
});
export type ScoreFilter = Static<typeof ScoreFilter>;

/** Someone who is not logged in gets only `turns`. */
export const Score = Type.Object({
  turns: Type.Integer(),
  username: Type.Optional(Type.String()),
  gameId: Type.Optional(Type.String()),
});
export type Score = Static<typeof Score>;
