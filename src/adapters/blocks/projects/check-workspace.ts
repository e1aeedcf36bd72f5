import { isRecord } from '../../../protocol/parse.ts';
import { Problem } from '../../../protocol/problem.ts';
import {
  checkWorkspaceSize,
  MOST_BLOCKS,
  MOST_DEPTH,
  projectTooBig,
} from '../../../protocol/project-limits.ts';
import { isBlockType } from '../language/vocabulary.ts';

/** A block lies at most three levels of JSON below the one before it, and a few hold its fields. */
const MOST_JSON_DEPTH = 3 * MOST_DEPTH + 20;
const MOST_JSON_WIDTH = 20 * MOST_BLOCKS;

type Json = Record<string, unknown>;

function damaged(why: string): Problem {
  return new Problem(400, 'project-damaged', `This project is damaged: ${why}.`);
}

/** Gives the workspace as text, if it is one that a browser can open. Nothing here recurses. */
export function checkWorkspace(workspace: object): string {
  checkBlocks(recordIn(workspace, 'the workspace'));
  checkNesting(workspace);
  const json = JSON.stringify(workspace);
  checkWorkspaceSize(json);
  return json;
}

function checkBlocks({ blocks, variables, workspaceComments }: Json): void {
  const named = listIn(variables, 'the variables');
  if (!named.every((each) => isRecord(each) && typeof each.name === 'string')) {
    throw damaged('a variable has no name');
  }
  let count = named.length + listIn(workspaceComments, 'the comments').length;
  let slots = 0;
  let level = listIn(recordIn(blocks, 'the blocks').blocks, 'the blocks');
  for (let depth = 1; ; depth++) {
    count += level.length;
    if (count > MOST_BLOCKS || slots > MOST_BLOCKS) {
      throw projectTooBig(`This project has over ${MOST_BLOCKS} blocks. Take some out.`);
    }
    if (level.length === 0) return;
    if (depth > MOST_DEPTH) {
      const detail = `A script here is over ${MOST_DEPTH} blocks long or deep. Move part of it into a function.`;
      throw projectTooBig(detail);
    }
    const checked = level.map(checkBlock);
    slots += checked.reduce((sum, block) => sum + addedSlots(block), 0);
    level = checked.flatMap(blocksJoinedTo);
  }
}

function checkBlock(block: unknown): Json {
  if (!isRecord(block) || typeof block.type !== 'string') throw damaged('a block has no type');
  if (!isBlockType(block.type)) {
    throw damaged(`Parlour has no block called ${JSON.stringify(block.type.slice(0, 40))}`);
  }
  recordIn(block.fields, 'a block’s fields');
  return block;
}

function blocksJoinedTo({ inputs, next }: Json): unknown[] {
  return [...Object.values(recordIn(inputs, 'a block’s inputs')), next].flatMap((joint) => {
    const { block, shadow } = recordIn(joint, 'the join between two blocks');
    return [block, shadow].filter((each) => each !== undefined);
  });
}

/** One number can ask Blockly to draw a list of a million items. */
function addedSlots({ extraState }: Json): number {
  if (!isRecord(extraState)) return 0;
  const { itemCount = 0, elseIfCount = 0, params } = extraState;
  if (!isCount(itemCount) || !isCount(elseIfCount)) throw damaged('a block’s size makes no sense');
  return itemCount + elseIfCount + listIn(params, 'a function’s inputs').length;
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
