import { type Static, type TObject, type TSchema, Type } from 'typebox';
import { Compile } from 'typebox/compile';
import { Value } from 'typebox/value';
import { malformed } from './problem.ts';

export type Parser<T> = (value: unknown) => T;

/** The parser throws a problem that names the first wrong field, or `subject` if all is wrong. */
export function makeParser<S extends TSchema>(schema: S, subject: string): Parser<Static<S>> {
  const validator = Compile(schema);
  const fits = (value: unknown): value is Static<S> => validator.Check(value);
  return (value) => {
    if (fits(value)) return value;
    throw malformed(explain(schema, value, [], subject));
  };
}

/** Reads the numbers and booleans of a query, a path or a form, and drops its empty fields. */
export function fromText(schema: TObject, fields: unknown): unknown {
  if (!isRecord(fields)) return fields;
  const filled = Object.entries(fields).filter(([, value]) => value !== '');
  return Object.fromEntries(
    filled.map(([name, value]) => [name, convert(schema.properties[name], value)]),
  );
}

function convert(schema: TSchema | undefined, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const numeric = Type.IsInteger(schema) || Type.IsNumber(schema);
  if (numeric && /^\s*[-+]?\d+(\.\d+)?\s*$/.test(value)) return Number(value);
  if (Type.IsBoolean(schema) && /^(true|false)$/.test(value)) return value === 'true';
  return value;
}

function explain(schema: TSchema, value: unknown, path: string[], subject: string): string {
  const name = path.join('.') || subject;
  if (Type.IsUnion(schema)) {
    const variants = schema.anyOf.filter((variant) => !Type.IsNull(variant));
    const tag = isRecord(value) ? value.type : undefined;
    const meant = variants.find((variant) => variants.length === 1 || tagOf(variant) === tag);
    if (meant) return explain(meant, value, path, subject);
    return `${name} must have a type that is one of: ${variants.map(tagOf).join(', ')}`;
  }
  if (!Type.IsObject(schema) || !isRecord(value)) return `${name} ${requirement(schema, value)}`;

  for (const [field, fieldSchema] of Object.entries(schema.properties)) {
    const fieldPath = [...path, field];
    if (value[field] === undefined) {
      if (!Type.IsOptional(fieldSchema)) return `${fieldPath.join('.')} is required`;
    } else if (!Value.Check(fieldSchema, value[field])) {
      return explain(fieldSchema, value[field], fieldPath, subject);
    }
  }
  const known = Object.keys(schema.properties);
  const stranger = Object.keys(value).find((field) => !known.includes(field));
  return `${name} has no field ${JSON.stringify(stranger)}; it takes: ${known.join(', ') || 'none'}`;
}

function requirement(schema: TSchema, value: unknown): string {
  if (Type.IsObject(schema)) return 'must be a JSON object';
  if (Type.IsEnum(schema)) return `must be one of: ${schema.enum.join(', ')}`;
  if (Type.IsBoolean(schema)) return 'must be true or false';
  if (Type.IsInteger(schema)) return `must be a whole number${bounds(schema)}`;
  if (Type.IsNumber(schema)) return `must be a number${bounds(schema)}`;
  if (Type.IsString(schema) && typeof value !== 'string') return 'must be text';
  if ('description' in schema) return `must be ${String(schema.description)}`;
  return Value.Errors(schema, value)[0]?.message ?? 'is not valid';
}

function bounds(schema: TSchema): string {
  const from = 'minimum' in schema ? ` from ${String(schema.minimum)}` : '';
  return 'maximum' in schema ? `${from} to ${String(schema.maximum)}` : from;
}

function tagOf(schema: TSchema): unknown {
  const tag = Type.IsObject(schema) ? schema.properties.type : undefined;
  return Type.IsLiteral(tag) ? tag.const : null;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
