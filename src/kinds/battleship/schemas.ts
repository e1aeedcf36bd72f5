import { type Static, Type } from 'parlour/kind';

// Names and positions are loose here because the rules refuse wrong ones in their own words.
const cell = { row: Type.Integer(), column: Type.Integer() };
const word = Type.String({ maxLength: 100 });

const Place = Type.Object({ type: Type.Literal('place'), ship: word, ...cell, facing: word });
const Start = Type.Object({ type: Type.Literal('start') });
const Fire = Type.Object({ type: Type.Literal('fire'), ...cell });

export const Options = Type.Object({
  size: Type.Integer({ title: 'Size', minimum: 10, maximum: 100, default: 10 }),
  firstShot: Type.Enum(['first-seat', 'either'], { title: 'First shot', default: 'first-seat' }),
});

export type Place = Static<typeof Place>;
export type Action = Place | Static<typeof Start> | Static<typeof Fire>;
export type Options = Static<typeof Options>;

export const actions = [Place, Start, Fire];
