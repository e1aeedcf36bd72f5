import { type Static, Type } from 'parlour/kind';
import { COLUMNS } from './state.ts';

const Drop = Type.Object({
  type: Type.Literal('drop'),
  column: Type.Integer({ minimum: 1, maximum: COLUMNS }),
});

export type Action = Static<typeof Drop>;

export const actions = [Drop];
