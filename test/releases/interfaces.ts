import { readFileSync } from 'node:fs';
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
    return (await fetch(`${url}/api/openapi.json`)).json();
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
