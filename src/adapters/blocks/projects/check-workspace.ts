import { isRecord } from '../../../protocol/parse.ts';
import { Problem } from '../../../protocol/problem.ts';
import {
  checkWorkspaceSize,
  MOST_BLOCKS,
  MOST_COMMENTS,
  MOST_DEPTH,
  MOST_FUNCTIONS,
  projectTooBig,
} from '../../../protocol/project-limits.ts';
import { jointOf, plugOf } from '../language/joints.ts';
import { isBlockType } from '../language/vocabulary.ts';

/** A block lies at most three levels of JSON below the one before it, and a few hold its fields. */
const MOST_JSON_DEPTH = 3 * MOST_DEPTH + 20;
const MOST_JSON_WIDTH = 20 * MOST_BLOCKS;

type Json = Record<string, unknown>;

interface Block {
  type: string;
  extraState: Json;
  hasComment: boolean;
  /** The name of each input, or `next`, with the block and the shadow in it. */
  joints: [name: string, joined: unknown[]][];
}

function damaged(why: string): Problem {
  return new Problem(400, 'project-damaged', `This project is damaged: ${why}.`);
}

/**
 * Gives the workspace as text, if it is one that a browser can open. Nothing here recurses.
 * Only a file's joints are checked: a save comes from Blockly, and must not be lost for a doubt.
 */
export function checkWorkspace(workspace: object, origin: 'editor' | 'file'): string {
  const parts = recordIn(workspace, 'the workspace');
  const blocks = blocksIn(parts);
  const comments = listIn(parts.workspaceComments, 'the comments');
  if (comments.length + blocks.filter(({ hasComment }) => hasComment).length > MOST_COMMENTS) {
    throw projectTooBig(`This project has over ${MOST_COMMENTS} comments. Take some out.`);
  }
  checkInputs(blocks);
  if (origin === 'file') blocks.forEach(checkJoints);
  checkNesting(workspace);
  const json = JSON.stringify(workspace);
  checkWorkspaceSize(json);
  return json;
}

function blocksIn({ blocks, variables }: Json): Block[] {
  const named = listIn(variables, 'the variables');
  if (!named.every((each) => isRecord(each) && typeof each.name === 'string')) {
    throw damaged('a variable has no name');
  }
  let count = named.length;
  const all: Block[] = [];
  let level = listIn(recordIn(blocks, 'the blocks').blocks, 'the blocks');
  for (let depth = 1; ; depth++) {
    count += level.length;
    if (count > MOST_BLOCKS) {
      throw projectTooBig(`This project has over ${MOST_BLOCKS} blocks. Take some out.`);
    }
    if (level.length === 0) return all;
    if (depth > MOST_DEPTH) {
      const detail = `A script here is over ${MOST_DEPTH} blocks long or deep. Move part of it into a function.`;
      throw projectTooBig(detail);
    }
    const checked = level.map(checkBlock);
    all.push(...checked);
    level = checked.flatMap(({ joints }) => joints.flatMap(([, joined]) => joined));
  }
}

function checkBlock(block: unknown): Block {
  if (!isRecord(block) || typeof block.type !== 'string') throw damaged('a block has no type');
  if (!isBlockType(block.type)) {
    throw damaged(`Parlour has no block called ${JSON.stringify(block.type.slice(0, 40))}`);
  }
  recordIn(block.fields, 'a block’s fields');
  const inputs = recordIn(block.inputs, 'a block’s inputs');
  const names = Object.keys(inputs);
  if (names.length > 2 * MOST_BLOCKS + 3) throw damaged('a block’s size makes no sense');
  const joints = names.map((name) => joinedAt(name, inputs[name]));
  return {
    type: block.type,
    extraState: isRecord(block.extraState) ? block.extraState : {},
    hasComment: block.icons !== undefined,
    joints: [...joints, joinedAt('next', block.next)],
  };
}

function joinedAt(name: string, joint: unknown): Block['joints'][number] {
  const { block, shadow } = recordIn(joint, 'the join between two blocks');
  return [name, [block, shadow].filter((each) => each !== undefined)];
}

/** One number can ask Blockly for a list of a million items, and one function can widen every call. */
function checkInputs(blocks: Block[]): void {
  const procedures = blocks.filter(({ type }) => /^procedures_(def|call)/.test(type));
  if (procedures.filter(({ type }) => type.includes('_def')).length > MOST_FUNCTIONS) {
    throw projectTooBig(`This project has over ${MOST_FUNCTIONS} functions. Take some out.`);
  }
  const widths = procedures.map(
    ({ extraState }) => listIn(extraState.params, 'a function’s inputs').length,
  );
  let inputs = procedures.length * Math.max(0, ...widths);
  for (const { extraState } of blocks) {
    const { itemCount = 0, elseIfCount = 0 } = extraState;
    if (!isCount(itemCount) || !isCount(elseIfCount))
      throw damaged('a block’s size makes no sense');
    inputs += itemCount + elseIfCount;
  }
  if (inputs <= MOST_BLOCKS) return;
  throw projectTooBig(
    `This project’s lists, ifs and functions have over ${MOST_BLOCKS} inputs. Take some out.`,
  );
}

function checkJoints({ type, joints }: Block): void {
  for (const [name, joined] of joints) {
    for (const each of joined.filter(isRecord)) {
      if (plugOf(String(each.type)) === jointOf(type, name)) continue;
      throw damaged(`a ${String(each.type)} block does not fit where it is, in a ${type} block`);
    }
  }
}

/** `JSON.stringify` recurses, also into what is not a block. */
function checkNesting(workspace: object): void {
  const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
  let level = [workspace];
  for (let depth = 1; level.length > 0; depth++) {
    if (depth > MOST_JSON_DEPTH) throw damaged('it is nested too deeply');
    if (level.length > MOST_JSON_WIDTH) throw damaged('it holds too much that is not blocks');
    level = level.flatMap((each) => Object.values(each).filter(isNested));
  }
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0;
}

function recordIn(value: unknown, what: string): Json {
  if (value === undefined) return {};
  if (isRecord(value)) return value;
  throw damaged(`${what} cannot be read`);
}

function listIn(value: unknown, what: string): unknown[] {
  if (value === undefined) return [];
  if (Array.isArray(value)) return value;
  throw damaged(`${what} cannot be read`);
}
