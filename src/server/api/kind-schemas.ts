import type { TSchema } from 'typebox';
import type { HostedKind } from '../../play/kinds.ts';
import { commonEvents } from '../../protocol/common-events.ts';
import { Resign, Tail } from '../../protocol/game.ts';
import type { JsonSchema } from '../../protocol/json-schema.ts';
import { parseOwnJson } from '../../protocol/json.ts';
import { schemaName } from '../../protocol/kind.ts';
import { isRecord } from '../../protocol/parse.ts';

type Named = [name: string, schema: JsonSchema];

const FOLDER = '#/components/schemas/';
const mayOutliveTheirKind = ['Game', 'ArchivedGame'];
const anyObject: JsonSchema = { type: 'object', properties: {}, additionalProperties: true };
const Event: TSchema = Tail.properties.events.items;
const anyEvent: JsonSchema = Event;

export function refTo(name: string): JsonSchema {
  return { $ref: FOLDER + name };
}

/** The unions of every kind's. */
export function actionsAndEvents(kinds: readonly HostedKind[]): Named[] {
  const each = (part: string): JsonSchema[] => kinds.map(({ id }) => refTo(schemaName(id, part)));
  return [
    ['Action', { anyOf: each('Action') }],
    ['Event', { anyOf: [refTo('CommonEvent'), ...each('Event')] }],
    ['CommonEvent', { anyOf: commonEvents.map(asSeen) }],
  ];
}

export function schemasOf(kind: HostedKind): Named[] {
  const options: JsonSchema = kind.options ?? {};
  const { properties = {} } = options;
  const events = kind.events?.map(asSeen);
  const parts: Record<string, JsonSchema> = {
    Options: { ...options, required: Object.keys(properties) },
    OptionsInput: { ...options, properties: mapValues(properties, withDefaultInWords) },
    Action: { anyOf: [...kind.actions, Resign] },
    Event: events ? { anyOf: events } : { ...anyEvent, additionalProperties: true },
    View: kind.view ?? anyObject,
  };
  return Object.entries(parts).flatMap(([part, schema]) => withDefinitions(kind.id, part, schema));
}

/**
 * An object with a `kind` and `options` becomes a union with a member for each kind, so that a
 * generated client can narrow on `kind`. Any other schema is left as it is.
 */
export function splitByKind(name: string, schema: JsonSchema, all: readonly HostedKind[]): Named[] {
  const { properties = {} } = schema;
  const kinds = all.filter(({ id }) => properties.kind?.enum?.includes(id));
  if (!properties.options || kinds.length === 0) return [[name, schema]];

  const members = kinds.map((kind): Named => [schemaName(kind.id, name), memberFor(kind, schema)]);
  const oneOf = members.map(([member]) => refTo(member));
  if (mayOutliveTheirKind.includes(name)) {
    // No discriminator can name a kind that has been removed.
    const removed = withFields(schema, {
      kind: { type: 'string' },
      options: anyObject,
      view: anyObject,
      available: { type: 'boolean', const: false },
    });
    const other = `Unavailable${name}`;
    return [[name, { oneOf: [...oneOf, refTo(other)] }], ...members, [other, removed]];
  }
  const mapping = Object.fromEntries(kinds.map(({ id }) => [id, FOLDER + schemaName(id, name)]));
  return [[name, { oneOf, discriminator: { propertyName: 'kind', mapping } }], ...members];
}

function memberFor({ id }: HostedKind, schema: JsonSchema): JsonSchema {
  const own = (part: string): JsonSchema => refTo(schemaName(id, part));
  // A request may leave options out, and a listing lacks any that the kind has gained since.
  const hasEveryOption = schema.properties?.view !== undefined;
  return withFields(schema, {
    kind: { type: 'string', const: id },
    options: own(hasEveryOption ? 'Options' : 'OptionsInput'),
    available: { type: 'boolean', const: true },
    view: own('View'),
    legalActions: { ...schema.properties?.legalActions, items: own('Action') },
    events: { type: 'array', items: { anyOf: [refTo('CommonEvent'), own('Event')] } },
  });
}

/** Replaces those of the fields that the object has. */
function withFields(schema: JsonSchema, fields: Record<string, JsonSchema>): JsonSchema {
  const properties = mapValues(schema.properties ?? {}, (field, name) => fields[name] ?? field);
  return { ...schema, properties };
}

function asSeen(event: JsonSchema): JsonSchema {
  return {
    ...event,
    required: [...new Set([...(anyEvent.required ?? []), ...(event.required ?? [])])],
    properties: { ...anyEvent.properties, ...event.properties },
  };
}

/** Generators take a field that has a `default` for one that is always there. */
function withDefaultInWords({ default: usual, ...option }: JsonSchema): JsonSchema {
  const sentences = [option.description?.replace(/\.$/, ''), `By default ${JSON.stringify(usual)}`];
  return { ...option, description: sentences.filter(Boolean).join('. ') };
}

/** A recursive schema (`Type.Cyclic`) carries definitions, which OpenAPI wants among the named. */
function withDefinitions(id: string, part: string, schema: JsonSchema): Named[] {
  const found: Named[] = [];
  const nameOf = (definition: string): string => schemaName(id, `${part}.${definition}`);
  const rewrite = (whole: JsonSchema): JsonSchema =>
    parseOwnJson<JsonSchema>(
      JSON.stringify(whole, (_key, value: unknown) => {
        if (!isRecord(value)) return value;
        const { $id: _id, $defs, $ref, ...rest } = value;
        for (const [name, definition] of Object.entries(isRecord($defs) ? $defs : {})) {
          if (isRecord(definition)) found.push([nameOf(name), rewrite(definition)]);
        }
        return typeof $ref === 'string' ? refTo(nameOf($ref)) : rest;
      }),
    );
  return [[schemaName(id, part), rewrite(schema)], ...found];
}

function mapValues(
  fields: Record<string, JsonSchema>,
  change: (field: JsonSchema, name: string) => JsonSchema,
): Record<string, JsonSchema> {
  return Object.fromEntries(
    Object.entries(fields).map(([name, each]) => [name, change(each, name)]),
  );
}
