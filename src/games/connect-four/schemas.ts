import { type Static, Type } from 'typebox';
import { COLUMNS } from './state.ts';

const Drop = Type.Object(
  { type: Type.Literal('drop'), column: Type.Integer({ minimum: 1, maximum: COLUMNS }) },
  { additionalProperties: false },
);

export type Action = Static<typeof Drop>;

export const schemas = {
  options: Type.Object({}, { additionalProperties: false }),
  actions: [Drop],
};
