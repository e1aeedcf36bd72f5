import { type Static, Type } from 'typebox';

const strict = { additionalProperties: false };
// Names and positions are loose here because the rules refuse wrong ones in their own words.
const cell = { row: Type.Integer(), column: Type.Integer() };
const word = Type.String({ maxLength: 100 });

const Place = Type.Object(
  { type: Type.Literal('place'), ship: word, ...cell, facing: word },
  strict,
);
const Start = Type.Object({ type: Type.Literal('start') }, strict);
const Fire = Type.Object({ type: Type.Literal('fire'), ...cell }, strict);

const Options = Type.Object(
  {
    size: Type.Optional(Type.Integer({ minimum: 10, maximum: 100 })),
    firstShot: Type.Optional(Type.Enum(['first-seat', 'either'])),
  },
  strict,
);

export type Place = Static<typeof Place>;
export type Action = Place | Static<typeof Start> | Static<typeof Fire>;
export type Options = Required<Static<typeof Options>>;

export const schemas = { options: Options, actions: [Place, Start, Fire] };
