import { type Static, Type } from 'parlour/kind';
import { facings, ships } from './fleet.ts';

// Names and positions are loose in actions because the rules refuse wrong ones in their own words.
const cell = { row: Type.Integer(), column: Type.Integer() };
const word = Type.String({ maxLength: 100 });

const Place = Type.Object({ type: Type.Literal('place'), ship: word, ...cell, facing: word });
const Start = Type.Object({ type: Type.Literal('start') });
const Fire = Type.Object({ type: Type.Literal('fire'), ...cell });

export const actions = [Place, Start, Fire];

export const Options = Type.Object({
  size: Type.Integer({ title: 'Size', minimum: 10, maximum: 100, default: 10 }),
  firstShot: Type.Enum(['first-seat', 'either'], { title: 'First shot', default: 'first-seat' }),
});

const seat = Type.Integer();
const ship = Type.Enum([...ships]);
const sunk = Type.Boolean();
const placement = { ship, ...cell, facing: Type.Enum([...facings]) };
const Fleet = Type.Immutable(Type.Array(Type.Object(placement)));

export const events = [
  Type.Object({ type: Type.Literal('placed'), seat, ship }),
  Type.Object(
    { type: Type.Literal('positioned'), seat, ...placement },
    { description: 'Where the ship went, for its owner alone' },
  ),
  Type.Object({ type: Type.Literal('started'), seat }),
  Type.Object(
    { type: Type.Literal('hit'), seat, ...cell, ship, sunk },
    { description: '`seat` fired' },
  ),
  Type.Object({ type: Type.Literal('miss'), seat, ...cell }, { description: '`seat` fired' }),
  Type.Object({ type: Type.Literal('revealed'), fleets: Type.Array(Fleet) }),
];

const Shot = Type.Object({
  ...cell,
  ship: Type.Union([ship, Type.Null()], { description: '`null` for a miss' }),
  sunk,
});

export const View = Type.Object({
  phase: Type.Enum(['placing', 'shooting', 'over']),
  size: Type.Integer(),
  fleets: Type.Array(Fleet, { description: 'For each seat, the ships whose places you may know' }),
  placed: Type.Array(Type.Immutable(Type.Array(ship)), {
    description: 'For each seat, the ships that are on the board, wherever they are',
  }),
  afloat: Type.Array(Type.Array(ship), { description: 'For each seat, the ships not yet sunk' }),
  shots: Type.Array(Type.Array(Shot), {
    description: 'For each seat, the shots that it fired, in order',
  }),
});

export type Place = Static<typeof Place>;
export type Action = Static<(typeof actions)[number]>;
export type Options = Static<typeof Options>;
export type Event = Static<(typeof events)[number]>;
export type Shot = Static<typeof Shot>;
export type View = Static<typeof View>;
