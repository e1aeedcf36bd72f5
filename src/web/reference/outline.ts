/** The parts of JSON Schema that the API uses. */
export interface Schema {
  type?: string;
  description?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  minimum?: number;
  maximum?: number;
}

/** A schema, written much as its TypeScript type would be. */
export function outline(schema: Schema, indent = ''): string {
  const { anyOf, items, type = 'anything', minimum, maximum } = schema;
  if ('const' in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  if (anyOf) return anyOf.map((each) => outline(each, indent)).join(' | ');
  if (items) return `[${outline(items, indent)}]`;
  if (type === 'object') return outlineObject(schema, indent);
  if (minimum === undefined) return type;
  return `${type} from ${minimum}${maximum === undefined ? '' : ` to ${maximum}`}`;
}

function outlineObject(schema: Schema, indent: string): string {
  const { properties = {}, required = [], additionalProperties: rest } = schema;
  const inner = `${indent}  `;
  const lines = Object.entries(properties).map(([name, field]) => {
    const note = field.description ? `  // ${field.description}` : '';
    return `${inner}${name}${required.includes(name) ? '' : '?'}: ${outline(field, inner)}${note}`;
  });
  if (typeof rest === 'object') lines.push(`${inner}[key]: ${outline(rest, inner)}`);
  if (lines.length > 0) return `{\n${lines.join('\n')}\n${indent}}`;
  return rest === false ? '{}' : 'object';
}
