import { type TNull, type TSchema, type TString, type TUnion, Type } from 'typebox';
import { kindNames, twoPlayerKinds } from '../games/kinds.ts';

/** For input, where an unknown field is most likely a misspelt one. */
export const strict = { additionalProperties: false };

export function nullable<S extends TSchema>(schema: S): TUnion<[S, TNull]> {
  return Type.Union([schema, Type.Null()]);
}

/** A name that a person chooses: one line, not blank. */
export function label(maxLength: number): TString {
  const description = `one line of 1 to ${maxLength} characters`;
  return Type.String({ maxLength, pattern: '^(?=.*\\S)[^\\x00-\\x1f]+$', description });
}

export const Timestamp = Type.String({ format: 'date-time' });
export const SeatNumber = Type.Integer({ minimum: 0 });
export const AnyKind = Type.Unsafe<(typeof kindNames)[number]>(Type.Enum(kindNames));
export const TwoPlayerKind = Type.Unsafe<(typeof kindNames)[number]>(Type.Enum(twoPlayerKinds));
export const AnyObject = Type.Unsafe<object>(Type.Object({}));
export const ById = Type.Object({ id: Type.String() });
export const NoContent = Type.Null({ description: 'Done' });

export const Wait = Type.Optional(
  Type.Number({ minimum: 0, maximum: 30, description: 'Seconds to wait for something to happen' }),
);

export const ProblemDocument = Type.Object(
  { title: Type.String(), status: Type.Integer(), code: Type.String(), detail: Type.String() },
  { description: 'Why the request was refused (RFC 9457)' },
);
