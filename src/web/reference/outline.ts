import type { JsonSchema } from '../../protocol/json-schema.ts';

/** OpenAPI's named schemas. A kind's own have a dot in their names. */
export type Schemas = Record<string, JsonSchema>;

/** A schema, written much as its TypeScript type would be. A kind's parts are only named. */
export function outline(schema: JsonSchema, schemas: Schemas, indent = ''): string {
  const { $ref, anyOf, allOf, oneOf, items, type = 'anything', minimum, maximum } = schema;
  const inner = (each: JsonSchema): string => outline(each, schemas, indent);
  if ($ref) return nameIn($ref).includes('.') ? nameIn($ref) : inner(resolve(schema, schemas));
  if ('const' in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  if (anyOf) return [...new Set(anyOf.map(inner))].join(' | ');
  if (allOf) return allOf.map(inner).join(' & ');
  if (oneOf) return inner(merged(oneOf.map((member) => resolve(member, schemas))));
  if (items) return `[${[items].flat().map(inner).join(', ')}]`;
  if (type === 'object') return outlineObject(schema, schemas, indent);
  if (minimum === undefined) return type;
  return `${type} from ${minimum}${maximum === undefined ? '' : ` to ${maximum}`}`;
}

function outlineObject(schema: JsonSchema, schemas: Schemas, indent: string): string {
  const { properties = {}, required = [], additionalProperties: rest } = schema;
  const inner = `${indent}  `;
  const lines = Object.entries(properties).map(([name, field]) => {
    const [first, ...others] = outline(field, schemas, inner).split('\n');
    const head = `${inner}${name}${required.includes(name) ? '' : '?'}: ${first ?? ''}`;
    return [head + note(field), ...others].join('\n');
  });
  if (typeof rest === 'object') lines.push(`${inner}[key]: ${outline(rest, schemas, inner)}`);
  if (lines.length === 0) return rest === false ? '{}' : 'object';
  // An action's or an event's own description has no field to stand beside.
  return `{${properties.type ? note(schema) : ''}\n${lines.join('\n')}\n${indent}}`;
}

export function note({ description }: { description?: string }): string {
  return description ? `  // ${description}` : '';
}

/** A union by kind as one object, since its members differ in only a few fields. */
function merged(members: JsonSchema[]): JsonSchema {
  const [first = {}] = members;
  const fields = Object.entries(first.properties ?? {}).map(([name, { description }]) => {
    const anyOf = members.flatMap(({ properties }) => properties?.[name] ?? []);
    return [name, { anyOf, description }] as const;
  });
  return { ...first, properties: Object.fromEntries(fields) };
}

function resolve(schema: JsonSchema, schemas: Schemas): JsonSchema {
  return schema.$ref ? (schemas[nameIn(schema.$ref)] ?? {}) : schema;
}

function nameIn(ref: string): string {
  return ref.slice(ref.lastIndexOf('/') + 1);
}
