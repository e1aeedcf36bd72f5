import { type Static, Type } from 'typebox';

const strict = { additionalProperties: false };

const Move = Type.Object({ type: Type.Literal('move'), room: Type.Integer() }, strict);
const Shoot = Type.Object({ type: Type.Literal('shoot'), room: Type.Integer() }, strict);
const AskForHint = Type.Object({ type: Type.Literal('hint') }, strict);

const Options = Type.Object({ fair: Type.Optional(Type.Boolean()) }, strict);

/** An action that costs a turn. */
export type Play = Static<typeof Move> | Static<typeof Shoot>;
export type Action = Play | Static<typeof AskForHint>;
export type Options = Required<Static<typeof Options>>;

export const schemas = { options: Options, actions: [Move, Shoot, AskForHint] };
