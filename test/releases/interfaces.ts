import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import ts from 'typescript';
import { builtInKinds } from '../../src/cli/built-in.ts';
import { program } from '../../src/cli/program.ts';
import { Kinds } from '../../src/play/kinds.ts';
import { ClientFrame } from '../../src/protocol/live.ts';
import { startServer } from '../support/server.ts';

const kinds = new Kinds(await builtInKinds());

/** What other people's programs are written against, by the name of the file that keeps it. */
export const interfaces = {
  async openapi() {
    const { url } = await startServer({ metrics: true });
    return inlined(await (await fetch(`${url}/api/openapi.json`)).json());
  },

  frames: () => JSON.parse(JSON.stringify(kinds.fillIn(ClientFrame))),

  commands: () =>
    Object.fromEntries(program.commands.map((command) => [command.name(), usageOf(command)])),

  /** Read from the source, since types are exported too. */
  client() {
    const source = readFileSync(new URL('../../src/client/index.ts', import.meta.url), 'utf8');
    return ts
      .createSourceFile('index.ts', source, ts.ScriptTarget.Latest)
      .statements.flatMap(({ exportClause }) => exportClause.elements.map(({ name }) => name.text));
  },
};

/** An OpenAPI document with each named schema written out where it is used. */
export function inlined({ components: { schemas, ...components }, ...document }) {
  const expand = (part) => {
    if (typeof part !== 'object' || part === null) return part;
    if (Array.isArray(part)) return part.map(expand);
    if (part.$ref) return expand(schemas[part.$ref.split('/').at(-1)]);
    const whole = Object.fromEntries(
      Object.entries(part).map(([key, each]) => [key, expand(each)]),
    );
    if (whole.anyOf) whole.anyOf = whole.anyOf.flatMap((each) => each.anyOf ?? each);
    return whole.oneOf ? mergeKinds(whole.oneOf) : whole;
  };
  return expand({ ...document, components: { ...components, schemas: {} } });
}

/** A union by `kind` as one object: what its members share, and under `byKind` what each adds. */
function mergeKinds(members) {
  const [first] = members;
  const inAll = (pick) => members.every((each) => isDeepStrictEqual(pick(each), pick(first)));
  const shared = (entries, pick) => entries.filter(([key]) => inAll((each) => pick(each)[key]));
  const kinds = members.map(({ properties }) => properties.kind.const);
  const required = first.required.filter((name) => inAll((each) => each.required.includes(name)));
  const properties = {
    ...Object.fromEntries(shared(Object.entries(first.properties), (each) => each.properties)),
    kind: { enum: kinds.filter(Boolean) },
  };
  const byKind = members.map((member, index) => [
    kinds[index] ?? 'any other',
    {
      required: member.required.filter((name) => !required.includes(name)),
      properties: Object.fromEntries(
        Object.entries(member.properties).filter(([name]) => !(name in properties)),
      ),
    },
  ]);
  const rest = Object.fromEntries(shared(Object.entries(first), (each) => each));
  return { ...rest, required, properties, byKind: Object.fromEntries(byKind) };
}

function usageOf({ options, registeredArguments }) {
  const flags = options.map(({ long, required, envVar, argChoices }) => [
    long,
    { takesValue: required, variable: envVar, choices: argChoices },
  ]);
  const required = [
    ...options.filter(({ mandatory }) => mandatory).map(({ long }) => long),
    ...registeredArguments.filter((each) => each.required).map((_, index) => `argument ${index}`),
  ];
  return { flags: Object.fromEntries(flags), required };
}
