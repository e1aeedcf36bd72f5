import { type Static, Type } from 'parlour/kind';

const Move = Type.Object({ type: Type.Literal('move'), room: Type.Integer() });
const Shoot = Type.Object({ type: Type.Literal('shoot'), room: Type.Integer() });
const AskForHint = Type.Object({ type: Type.Literal('hint') });

export const Options = Type.Object({ fair: Type.Boolean({ title: 'Fair cave', default: false }) });

/** An action that costs a turn. */
export type Play = Static<typeof Move> | Static<typeof Shoot>;
export type Action = Play | Static<typeof AskForHint>;
export type Options = Static<typeof Options>;

export const actions = [Move, Shoot, AskForHint];
