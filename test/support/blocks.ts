import { onTestFinished } from 'vitest';
import type { SavedBlock } from '../../src/adapters/blocks/language/saved-block.ts';
import {
  block,
  type Given,
  withFields,
  withMouth,
} from '../../src/adapters/blocks/lessons/write.ts';
import type { Job, RunEvent } from '../../src/adapters/blocks/runner/protocol.ts';
import { Run } from '../../src/adapters/blocks/runner/run.ts';
import { seededRandom } from '../../src/engine/random.ts';

export * from '../../src/adapters/blocks/lessons/write.ts';

let seed = 0;

/** Presses Run, and keeps what the page would be told. */
export function runBlocks(
  { server, token }: { server: string; token: string },
  workspace: unknown,
  game: { kind: string; id: string | null },
  job: Partial<Job> = {},
) {
  const events: RunEvent[] = [];
  const run = new Run(
    { workspace, kind: game.kind, gameId: game.id, delayMs: 0, ...job },
    (event) => events.push(event),
    { server, token, random: seededRandom(++seed) },
  );
  onTestFinished(() => run.stop());
  const all = (type: RunEvent['type']) => events.filter((event) => event.type === type);
  const said = () => all('progress').flatMap((event) => event.said);
  return Object.assign(run, { all, said, progress: () => all('progress').at(-1) });
}

const numbered = (prefix: string, given: Given[]) =>
  Object.fromEntries(given.map((each, n) => [prefix + n, block('say', each).inputs.TEXT]));

/** Gives it an id, by which an error names it. */
export const marked = (saved: SavedBlock) => ({ ...saved, id: 'marked' });
export const list = (...items: Given[]) => ({
  type: 'lists_create_with',
  extraState: { itemCount: items.length },
  inputs: numbered('ADD', items),
});
export const join = (...items: Given[]) => ({ ...list(...items), type: 'text_join' });
export const maths = (a: Given, OP: string, b: Given) =>
  withFields(block('math_arithmetic', a, b), { OP });
export const and = (a: Given, b: Given) =>
  withFields(block('logic_operation', a, b), { OP: 'AND' });
export const not = (test: Given) => block('logic_negate', test);
export const change = (name: string, by: Given) =>
  withFields(block('math_change', by), { VAR: { name } });
export const forever = (...body: SavedBlock[]) => withMouth(block('forever'), 'DO', body);
export const repeat = (times: Given, ...body: SavedBlock[]) =>
  withMouth(block('controls_repeat_ext', times), 'DO', body);
export const forEach = (name: string, items: Given, ...body: SavedBlock[]) =>
  withMouth(withFields(block('controls_forEach', items), { VAR: { name } }), 'DO', body);
export const count = (name: string, from: Given, to: Given, ...body: SavedBlock[]) =>
  withMouth(withFields(block('controls_for', from, to), { VAR: { name } }), 'DO', body);

export function onlyIf(test: Given, body: SavedBlock[], otherwise?: SavedBlock[]) {
  const plain = withMouth(block('controls_if', test), 'DO0', body);
  if (!otherwise) return plain;
  return { ...withMouth(plain, 'ELSE', otherwise), extraState: { hasElse: true } };
}

export function define(name: string, params: string[], body: SavedBlock[], result: Given) {
  const head = {
    type: 'procedures_defreturn',
    fields: { NAME: name },
    extraState: { params: params.map((each) => ({ name: each })) },
    inputs: { RETURN: block('say', result).inputs.TEXT },
  };
  return withMouth(head, 'STACK', body);
}

export const returnIf = (test: SavedBlock, value: Given) => ({
  type: 'procedures_ifreturn',
  inputs: { CONDITION: { block: test }, VALUE: block('say', value).inputs.TEXT },
});

export const call = (name: string, args: Record<string, Given> = {}) => ({
  type: 'procedures_callreturn',
  extraState: { name, params: Object.keys(args) },
  inputs: numbered('ARG', Object.values(args)),
});
