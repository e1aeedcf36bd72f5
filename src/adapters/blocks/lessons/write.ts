// Writing a program of blocks as TypeScript, so that a starter can be read and changed.
import { type SavedBlock, type SavedInput, shadowOf } from '../language/saved-block.ts';
import { namesIn } from '../language/spec.ts';
import { socketsOf, specs } from '../language/vocabulary.ts';

export type Given = SavedBlock | number | string;

export interface SavedWorkspace {
  [serializer: string]: unknown;
  blocks: { languageVersion: number; blocks: SavedBlock[] };
}

const MARGIN = 20;
const ROW_HEIGHT = 48;

/** Its sockets are filled in order. */
export function block(type: string, ...given: Given[]): SavedBlock {
  const inputs: Record<string, SavedInput> = {};
  for (const [n, [name, filling]] of Object.entries(socketsOf(type)).entries()) {
    const value = given[n];
    const isMenu = typeof filling === 'object' && filling && typeof value === 'string';
    if (isMenu) inputs[name] = { shadow: { ...filling, fields: { CHOICE: value } } };
    else if (typeof value !== 'object') inputs[name] = shadowOf(value ?? filling);
    else inputs[name] = { ...(type !== 'logic_compare' && shadowOf(filling)), block: value };
  }
  return { type, inputs };
}

export function withFields(saved: SavedBlock, fields: Record<string, unknown>): SavedBlock {
  return { ...saved, fields };
}

export function withMouth(saved: SavedBlock, name: string, body: SavedBlock[]): SavedBlock {
  return { ...saved, inputs: { ...saved.inputs, [name]: stack(body) } };
}

export function when(type: string, ...body: SavedBlock[]): SavedBlock {
  const variables = namesIn(specs.get(type)?.label ?? '').map((name) => [name, { name }] as const);
  return { type, fields: Object.fromEntries(variables), next: stack(body) };
}

export const say = (text: Given): SavedBlock => block('say', text);
export const randomItem = (list: Given): SavedBlock => block('list_random', list);
export const random = (low: Given, high: Given): SavedBlock => block('math_random_int', low, high);
export const get = (name: string): SavedBlock => ({
  type: 'variables_get',
  fields: { VAR: { name } },
});
export const set = (name: string, value: Given): SavedBlock =>
  withFields(block('variables_set', value), { VAR: { name } });
export const compare = (a: Given, OP: string, b: Given): SavedBlock =>
  withFields(block('logic_compare', a, b), { OP });
export const boolean = (value: boolean): SavedBlock => ({
  type: 'logic_boolean',
  fields: { BOOL: value ? 'TRUE' : 'FALSE' },
});

export function repeatUntil(test: Given, ...body: SavedBlock[]): SavedBlock {
  return withMouth(withFields(block('controls_whileUntil', test), { MODE: 'UNTIL' }), 'DO', body);
}

/** The scripts, one below the other. */
export function workspace(...scripts: SavedBlock[]): SavedWorkspace {
  let y = MARGIN;
  const blocks = scripts.map((script) => {
    const placed = { ...script, x: MARGIN, y };
    y += rowsOf(script) * ROW_HEIGHT + 4 * MARGIN;
    return placed;
  });
  return { blocks: { languageVersion: 0, blocks } };
}

function stack([first, ...rest]: SavedBlock[]): SavedInput {
  return first ? { block: { ...first, ...(rest.length > 0 && { next: stack(rest) }) } } : {};
}

function rowsOf(saved: SavedBlock | undefined): number {
  if (!saved) return 0;
  const mouth = saved.inputs?.DO;
  return 1 + (mouth ? 1 + rowsOf(mouth.block) : 0) + rowsOf(saved.next?.block);
}
