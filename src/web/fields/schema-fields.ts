import { inWords } from '../wording.ts';

export type Primitive = string | number | boolean | null;

/** What a form asks for, for one property of a schema. `json` is for anything more involved. */
export type Field = { name: string; title: string; initial?: Primitive } & (
  | { type: 'number'; isWhole: boolean; minimum?: number; maximum?: number }
  | { type: 'boolean' }
  | { type: 'choice'; choices: { value: Primitive; title: string }[] }
  | { type: 'text' | 'json' }
);

export function fieldsFor(properties: Record<string, object>): Field[] {
  return Object.entries(properties).map(([name, schema]) => fieldFor(name, { ...schema }));
}

function fieldFor(name: string, schema: Record<string, unknown>): Field {
  const title = typeof schema.title === 'string' ? schema.title : inWords(name);
  const common = { name, title, initial: isPrimitive(schema.default) ? schema.default : undefined };
  const choices = choicesIn(schema);
  if (choices) return { ...common, type: 'choice', choices };
  if (schema.type === 'boolean') return { ...common, type: 'boolean' };
  if (schema.type === 'string') return { ...common, type: 'text' };
  if (schema.type !== 'integer' && schema.type !== 'number') return { ...common, type: 'json' };
  const [minimum, maximum] = [schema.minimum, schema.maximum].map((bound) =>
    typeof bound === 'number' ? bound : undefined,
  );
  return { ...common, type: 'number', isWhole: schema.type === 'integer', minimum, maximum };
}

/** Of an enum, a literal, or a union of them. A literal may have a title of its own. */
function choicesIn(schema: unknown): { value: Primitive; title: string }[] | null {
  if (!isObject(schema)) return null;
  if (Array.isArray(schema.anyOf)) {
    const parts = schema.anyOf.map(choicesIn);
    return parts.every((part) => part !== null) ? parts.flat() : null;
  }
  const values: unknown = 'const' in schema ? [schema.const] : schema.enum;
  if (!Array.isArray(values) || !values.every(isPrimitive)) return null;
  const title = 'const' in schema && typeof schema.title === 'string' ? schema.title : null;
  return values.map((value) => ({
    value,
    title: title ?? (typeof value === 'string' ? inWords(value) : String(value)),
  }));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isPrimitive(value: unknown): value is Primitive {
  return value === null || ['string', 'number', 'boolean'].includes(typeof value);
}

/** Such as "Size (10 to 100)". */
export function labelOf(field: Field): string {
  if (field.type === 'json') return `${field.title} (as JSON)`;
  if (field.type !== 'number') return field.title;
  const { title, minimum, maximum } = field;
  if (minimum === undefined) return maximum === undefined ? title : `${title} (up to ${maximum})`;
  return `${title} (${minimum} ${maximum === undefined ? 'or more' : `to ${maximum}`})`;
}

/**
 * What was entered, or `undefined` if nothing was. What makes no sense is passed on as text, so
 * that the server says what is wrong with it.
 */
export function valueOf(field: Field, entered: string | undefined): unknown {
  if (field.type === 'boolean') return entered !== undefined;
  const text = entered?.trim();
  if (!text) return undefined;
  if (field.type === 'text') return text;
  if (field.type === 'number') return Number.isFinite(Number(text)) ? Number(text) : text;
  if (field.type === 'choice') {
    const chosen = field.choices.find(({ value }) => String(value) === entered);
    return chosen ? chosen.value : text;
  }
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
