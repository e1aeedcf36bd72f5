import { type TNull, type TSchema, type TString, type TUnion, Type } from 'typebox';

/** Marks a schema that depends on which kinds a server hosts. */
export const PER_KIND = 'x-per-kind';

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
/** `Kinds.fillIn` puts the ids that a server hosts in the place of these two. */
export const AnyKind = Type.String({ [PER_KIND]: 'id' });
export const TwoPlayerKind = Type.String({ [PER_KIND]: 'two-player id' });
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
