import { type TObject, type TSchema, Type } from 'typebox';
import type { Tagged } from '../engine/rules.ts';
import type { LoadedKind } from '../loader/load-kind.ts';
import { PER_KIND, strict } from '../protocol/common.ts';
import { Resign } from '../protocol/game.ts';
import type { KindDescription } from '../protocol/kind.ts';
import { isRecord, makeParser, type Parser } from '../protocol/parse.ts';
import { malformed, refused } from '../protocol/problem.ts';

export interface HostedKind extends LoadedKind {
  parseAction: Parser<Tagged>;
  /** Gives every option, with the defaults for those that are left out. */
  parseOptions: Parser<object>;
}

/** The kinds that this server hosts. Nothing else in it knows any by name. */
export class Kinds {
  readonly all: HostedKind[];

  constructor(kinds: readonly LoadedKind[]) {
    this.all = kinds.map(host);
  }

  find(id: string): HostedKind | undefined {
    return this.all.find((kind) => kind.id === id);
  }

  /** The kind that a request names. */
  named(id: string): HostedKind {
    const kind = this.find(id);
    if (!kind)
      throw malformed(`kind must be one of: ${this.all.map((each) => each.id).join(', ')}`);
    return kind;
  }

  /** The kind of something stored, which may since have been removed. */
  of({ kind: id }: { kind: string }): HostedKind {
    const kind = this.find(id);
    if (!kind) throw refused('kind-unavailable', `This server no longer hosts "${id}"`);
    return kind;
  }

  /** A copy of a schema, or of anything that holds schemas, with what depends on the kinds put in. */
  fillIn<T>(schema: T): T;
  fillIn(schema: unknown): unknown {
    if (Array.isArray(schema)) return schema.map((item: unknown) => this.fillIn(item));
    if (!isRecord(schema)) return schema;
    if (PER_KIND in schema) {
      const filled = this.schemaFor(schema[PER_KIND]);
      return Type.IsOptional(schema) ? Type.Optional(filled) : filled;
    }
    // TypeBox keeps what it knows of a schema in hidden properties.
    const properties = Object.getOwnPropertyDescriptors(schema);
    for (const [name, value] of Object.entries(schema)) {
      properties[name] = {
        value: this.fillIn(value),
        enumerable: true,
        writable: true,
        configurable: true,
      };
    }
    return Object.defineProperties({}, properties);
  }

  private schemaFor(part: unknown): TSchema {
    if (part === 'action')
      return Type.Union([...this.all.flatMap(({ actions }) => actions), Resign]);
    return Type.Enum((part === 'id' ? this.all : this.all.filter(isForTwo)).map(({ id }) => id));
  }
}

/** Whether two can play it, and so whether it has ratings, quick play and tournaments. */
export function isForTwo({ seats }: Pick<LoadedKind, 'seats'>): boolean {
  return seats.min <= 2 && seats.max >= 2;
}

export function describeKind(kind: HostedKind): KindDescription {
  const { id, title, blurb = null, howToPlay = null, seats, options = {}, view = null } = kind;
  const actions = [...kind.actions];
  const events = kind.events ? [...kind.events] : null;
  const exampleActions = [...(kind.exampleActions ?? [])];
  return { id, title, blurb, howToPlay, seats, options, actions, events, view, exampleActions };
}

function host(kind: LoadedKind): HostedKind {
  const actions = kind.actions.map(strictly);
  const options = strictly(Type.Partial(kind.options ?? Type.Object({})));
  // Wrapped, so that an error names `options.size`.
  const parse = makeParser(Type.Object({ options }), 'options');
  return {
    ...kind,
    actions,
    options,
    parseAction: makeParser(
      Type.Unsafe<Tagged>(Type.Union([...actions, Resign])),
      `A ${kind.title} action`,
    ),
    parseOptions(given = {}) {
      const all = { ...kind.defaults, ...parse({ options: given }).options };
      const fault = kind.checkOptions?.(all);
      if (fault) throw malformed(fault);
      return all;
    },
  };
}

function strictly(schema: TObject): TObject {
  const wording = 'description' in schema && { description: String(schema.description) };
  return Type.Object(schema.properties, { ...wording, ...strict });
}
