// Reads a saved workspace, which anyone may have written, into a tree of plain data.
import { isRecord } from '../../../protocol/parse.ts';
import { MOST_DEPTH } from '../../../protocol/project-limits.ts';
import { CLICK_HATS } from './game-blocks.ts';
import { namesIn } from './spec.ts';
import { specs } from './vocabulary.ts';

export interface Block {
  id: string;
  type: string;
  /** A variable's field holds its name. */
  fields: Map<string, string>;
  /** A socket holds one block, and a loop's mouth any number. */
  inputs: Map<string, Block[]>;
  /** How many branches an `if` has, or how many sockets a list, a join or a call. */
  count: number;
  /** A function's inputs. */
  parameters: string[];
}

/** A hat or a function, with what hangs from it. */
export interface Script {
  head: Block;
  /** The variables that are its own: a message's fields, or a function's inputs. */
  locals: string[];
  body: Block[];
}

export interface Program {
  hats: Script[];
  functions: Map<string, Script>;
}

/** Something wrong with a program, in words for its author. */
export class Mistake extends Error {
  constructor(
    message: string,
    /** Filled in on the way out, by the innermost block. */
    public blockId: string | null = null,
  ) {
    super(message);
  }
}

/** Leaves out what is disabled, and loose blocks, which have no hat to start them. */
export function parseProgram(workspace: unknown): Program {
  const { blocks, variables } = recordIn(workspace);
  const names = new Map(listIn(variables).map((each) => [recordIn(each).id, nameIn(each)]));
  const program: Program = { hats: [], functions: new Map() };
  for (const top of listIn(recordIn(blocks).blocks).map(recordIn).filter(isEnabled)) {
    const [head, ...body] = parseStack(top, names, 0);
    if (!head) continue;
    const spec = specs.get(head.type);
    if (spec?.shape === 'hat') {
      const locals = namesIn(spec.label).map((field) => head.fields.get(field) ?? field);
      program.hats.push({ head, locals, body });
    } else if (head.type.startsWith('procedures_def')) {
      const script = { head, locals: head.parameters, body: head.inputs.get('STACK') ?? [] };
      program.functions.set(fieldOf(head, 'NAME'), script);
    }
  }
  return program;
}

export function fieldOf({ fields }: Block, name: string): string {
  return fields.get(name) ?? '';
}

/** These blocks, and all that are inside them. */
export function blocksIn(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => [block, ...blocksIn([...block.inputs.values()].flat())]);
}

export function allBlocks({ hats, functions }: Program): Block[] {
  const heads = [...functions.values()].map(({ head }) => head);
  return blocksIn([...heads, ...hats.flatMap(({ head, body }) => [head, ...body])]);
}

export function listensForClicks(workspace: unknown): boolean {
  const tops = listIn(recordIn(recordIn(workspace).blocks).blocks).map(recordIn);
  return tops.some((top) => isEnabled(top) && CLICK_HATS.includes(textIn(top.type)));
}

function parseStack(first: unknown, names: Map<unknown, string>, depth: number): Block[] {
  if (depth > MOST_DEPTH) {
    throw new Mistake(`Blocks can go only ${MOST_DEPTH} deep inside one another.`);
  }
  const stack: Block[] = [];
  for (let saved = first; isRecord(saved); saved = pluggedInto(saved.next)) {
    if (isEnabled(saved)) stack.push(parseBlock(saved, names, depth));
  }
  return stack;
}

function parseBlock(
  saved: Record<string, unknown>,
  names: Map<unknown, string>,
  depth: number,
): Block {
  const type = textIn(saved.type);
  const extra = recordIn(saved.extraState);
  const fields = new Map<string, string>();
  if (typeof extra.name === 'string') fields.set('NAME', extra.name);
  for (const [name, value] of Object.entries(recordIn(saved.fields))) {
    fields.set(name, isRecord(value) ? (names.get(value.id) ?? nameIn(value)) : textIn(value));
  }
  const inputs = new Map<string, Block[]>();
  for (const [name, input] of Object.entries(recordIn(saved.inputs))) {
    inputs.set(name, parseStack(pluggedInto(input), names, depth + 1));
  }
  const parameters = listIn(extra.params).map((each) => textIn(each) || nameIn(each));
  const { elseIfCount = 0, itemCount = type === 'text_join' ? 2 : parameters.length } = extra;
  const stated = type === 'controls_if' ? Number(textIn(elseIfCount)) + 1 : textIn(itemCount);
  // One empty socket is enough to show the mistake, however many are claimed.
  const count = Math.max(0, Math.min(Math.floor(Number(stated)) || 0, inputs.size + 1));
  return { id: textIn(saved.id), type, fields, inputs, count, parameters };
}

function isEnabled({ enabled, disabledReasons }: Record<string, unknown>): boolean {
  return enabled !== false && listIn(disabledReasons).length === 0;
}

const recordIn = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});
const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const nameIn = (value: unknown): string => textIn(recordIn(value).name);
const pluggedInto = (input: unknown): unknown => recordIn(input).block ?? recordIn(input).shadow;
const textIn = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';
