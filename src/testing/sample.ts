import { type TSchema, Type } from 'typebox';
import { Value } from 'typebox/value';
import { range } from '../engine/lists.ts';
import { pick, type Random } from '../engine/random.ts';

/** How far a number or a list goes where its schema sets no bound. */
const SPAN = 20;

/** A random value that mostly fits the schema. */
export function sample(schema: TSchema, random: Random): unknown {
  if (Type.IsObject(schema)) return sampleFields(schema.properties, random);
  if (Type.IsLiteral(schema)) return schema.const;
  if (Type.IsEnum(schema)) return pick(schema.enum, random);
  if (Type.IsUnion(schema)) return sample(pick(schema.anyOf, random), random);
  if (Type.IsBoolean(schema)) return random(2) === 1;
  if (Type.IsNull(schema)) return null;
  if (Type.IsTuple(schema)) return schema.items.map((item) => sample(item, random));
  if (Type.IsInteger(schema) || Type.IsNumber(schema)) {
    const [least, most] = bounds(schema, 'minimum', 'maximum');
    // Mistakes gather at the ends.
    if (random(4) === 0) return pick([least, most], random);
    if (Type.IsNumber(schema)) return least + ((most - least) * random(101)) / 100;
    return least + random(most - least + 1);
  }
  if (Type.IsArray(schema)) {
    const [least, most] = bounds(schema, 'minItems', 'maxItems');
    const length = least + random(Math.min(most - least, 4) + 1);
    return range(1, length).map(() => sample(schema.items, random));
  }
  return 'default' in schema ? schema.default : 'text';
}

export function sampleFields(fields: Record<string, TSchema>, random: Random): object {
  const entries = Object.entries(fields).flatMap(([name, schema]): [string, unknown][] => {
    if (Type.IsOptional(schema) && random(2) === 0) return [];
    const value = sample(schema, random);
    return [[name, 'default' in schema && !Value.Check(schema, value) ? schema.default : value]];
  });
  return Object.fromEntries(entries);
}

function bounds(schema: TSchema, lower: string, upper: string): [number, number] {
  const [least, most] = [lower, upper].map((name): unknown => Reflect.get(schema, name));
  const from = Number(least ?? Math.min(0, Number(most ?? SPAN) - SPAN));
  return [least === undefined && lower === 'minItems' ? 0 : from, Number(most ?? from + SPAN)];
}
