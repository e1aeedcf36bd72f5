import { type Static, type TUnsafe, Type } from 'typebox';
import type { Tagged } from '../engine/rules.ts';
import { nullable } from './common.ts';
import type { JsonSchema } from './json-schema.ts';

function anyObject<T>(description: string): TUnsafe<T> {
  return Type.Unsafe<T>(Type.Object({}, { additionalProperties: true, description }));
}

const Schema = anyObject<JsonSchema>('A JSON Schema');

export const KindDescription = Type.Object({
  id: Type.String(),
  title: Type.String(),
  blurb: nullable(Type.String()),
  howToPlay: nullable(Type.String()),
  seats: Type.Object({ min: Type.Integer(), max: Type.Integer() }),
  options: Schema,
  actions: Type.Array(Schema, { description: 'One for each type. Every kind also has `resign`' }),
  events: nullable(Type.Array(Schema, { description: 'One for each of its own types' })),
  view: nullable(Schema),
  exampleActions: Type.Array(anyObject<Tagged>('An action'), {
    description: 'What seat 0 can play, in this order, to begin a game with the default options',
  }),
});
export type KindDescription = Static<typeof KindDescription>;

/** What OpenAPI calls a part of a kind, such as `ConnectFour.View`. */
export function schemaName(id: string, part: string): string {
  return `${id.replace(/(?:^|-)([a-z])/g, (_, letter: string) => letter.toUpperCase())}.${part}`;
}
