import { type TSchema, Type } from 'typebox';
import { Value } from 'typebox/value';
import { type Kind, MOST_SEATS } from '../engine/kind.ts';
import { Flaw } from './cause.ts';

const LONGEST_ID = 40;
const RESERVED_ACTION = 'resign';

export const ID_RULE = `up to ${LONGEST_ID} lower-case letters, digits and single hyphens, beginning with a letter`;

const requiredRules = ['initial', 'evolve', 'present', 'decide', 'status', 'turns'];
const optionalRules = ['deal', 'audience', 'playOnWithout', 'reveal', 'assisted'];

export function isKindId(id: unknown): boolean {
  return (
    typeof id === 'string' && id.length <= LONGEST_ID && /^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(id)
  );
}

/** No type checker has seen a kind that is loaded from its source, so nothing is taken on trust. */
export function validateKind(kind: unknown): asserts kind is Kind {
  demand(kind !== undefined, 'it has no default export. Write: export default defineKind({ … })');
  demand(isObject(kind), 'its default export is not a kind');
  const { id, title, blurb = '', howToPlay = '', exampleActions = [], allowanceSeconds = 0 } = kind;
  demand(isKindId(id), `its id must be ${ID_RULE}, and is ${JSON.stringify(id)}`);
  demand(typeof title === 'string' && title.trim() !== '', 'it has no title');
  demand(typeof blurb === 'string', 'blurb must be text');
  demand(typeof howToPlay === 'string', 'howToPlay must be text');
  demand(Array.isArray(exampleActions), 'exampleActions must be a list');
  demand(
    Value.Check(Type.Number({ minimum: 0 }), allowanceSeconds),
    'allowanceSeconds must be a number, 0 or more',
  );
  validateSeats(kind.seats);
  if (kind.options !== undefined) validateOptions(kind.options);
  demand(!tagsOf(kind.actions, 'actions').includes(RESERVED_ACTION), reserved);
  if (kind.events !== undefined) tagsOf(kind.events, 'events');
  demand(kind.view === undefined || isObject(kind.view), 'view must be a schema');

  demand(isObject(kind.rules), 'it has no rules');
  validateFunctions(kind.rules, 'rules.', requiredRules, optionalRules);
  validateFunctions(kind, '', [], ['legalActions', 'isStandard', 'checkOptions', 'mostTurns']);
  for (const part of ['board', 'computer', 'art']) {
    const url = kind[part];
    demand(
      url === undefined || (url instanceof URL && url.protocol === 'file:'),
      `${part} must be a file's URL: new URL('./FILE', import.meta.url)`,
    );
  }
}

const reserved = `the action type "${RESERVED_ACTION}" is reserved: Parlour adds it to every kind`;

export function validateFunctions(
  owner: Record<string, unknown>,
  prefix: string,
  required: string[],
  optional: string[] = [],
): void {
  for (const name of [...required, ...optional.filter((each) => owner[each] !== undefined)]) {
    const flaw = owner[name] === undefined ? 'is missing' : 'must be a function';
    demand(typeof owner[name] === 'function', `${prefix}${name} ${flaw}`);
  }
}

function validateSeats(seats: unknown): void {
  const count = Type.Integer({ minimum: 1, maximum: MOST_SEATS });
  demand(
    Value.Check(Type.Object({ min: count, max: count }), seats) && seats.min <= seats.max,
    `seats must be { min, max } with 1 <= min <= max <= ${MOST_SEATS}, and is ${JSON.stringify(seats)}`,
  );
}

function validateOptions(options: unknown): void {
  demand(Type.IsObject(options), 'options must be a Type.Object');
  for (const [name, schema] of Object.entries<TSchema>(options.properties)) {
    demand('default' in schema, `the option "${name}" has no default`);
    demand(
      Value.Check(schema, schema.default),
      `the default of the option "${name}" does not fit its schema`,
    );
  }
}

function tagsOf(schemas: unknown, name: string): string[] {
  demand(Array.isArray(schemas) && schemas.length > 0, `${name} must be a list of schemas`);
  const tags = schemas.map((schema: unknown) => {
    const tag = Type.IsObject(schema) ? schema.properties.type : undefined;
    demand(
      Type.IsLiteral(tag) && typeof tag.const === 'string',
      `each of the ${name} must be a Type.Object whose type is a Type.Literal`,
    );
    return tag.const;
  });
  const repeated = tags.find((tag, index) => tags.indexOf(tag) < index);
  demand(repeated === undefined, `two ${name} have the type ${JSON.stringify(repeated)}`);
  return tags;
}

export function demand(holds: boolean, flaw: string): asserts holds {
  if (!holds) throw new Flaw(flaw);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
