import { type Static, Type } from 'typebox';

const strict = { additionalProperties: false };

const Move = Type.Object({ type: Type.Literal('move'), room: Type.Integer() }, strict);
const Shoot = Type.Object({ type: Type.Literal('shoot'), room: Type.Integer() }, strict);

export type Action = Static<typeof Move> | Static<typeof Shoot>;

export const schemas = { options: Type.Object({}, strict), actions: [Move, Shoot] };
