import * as standard from 'blockly/blocks';
import * as Blockly from 'blockly/core';
import { isRecord } from '../../../protocol/parse.ts';
import { namesIn, type Spec } from './spec.ts';
import { controlBlocks, listBlocks, specs, textBlocks } from './vocabulary.ts';

const STACKED = { previousStatement: null, nextStatement: null };

/** Teaches Blockly how Parlour's blocks look. */
export function defineBlocks(): void {
  Blockly.common.defineBlocksWithJsonArray([...specs].map((entry) => definitionOf(...entry)));
  // Two of these side by side must fit a Chromebook.
  Blockly.Msg.MATH_RANDOM_INT_TITLE = 'random %1 to %2';
  // Blockly disables "break out" anywhere but in the loops that it has been told of.
  const loops: unknown = standard.loops;
  if (isRecord(loops) && loops.loopTypes instanceof Set) loops.loopTypes.add('forever');
}

function definitionOf(type: string, spec: Spec): object {
  const names = namesIn(spec.label);
  return {
    type,
    message0: spec.label.replace(/\{(\w+)\}/g, (_, name: string) => `%${names.indexOf(name) + 1}`),
    args0: names.map((name) => argumentOf(spec, name)),
    inputsInline: true,
    tooltip: spec.tooltip,
    style: styleOf(type, spec),
    ...connections[spec.shape],
  };
}

const connections: Record<Spec['shape'], object> = {
  command: STACKED,
  reporter: { output: null },
  menu: { output: null },
  hat: { nextStatement: null },
  loop: { ...STACKED, message1: '%1', args1: [{ type: 'input_statement', name: 'DO' }] },
};

function argumentOf({ shape, choices }: Spec, name: string): object {
  if (choices) return { type: 'field_dropdown', name, options: choices.map((one) => [one, one]) };
  if (shape === 'hat') return { type: 'field_variable', name, variable: name };
  return { type: 'input_value', name };
}

function styleOf(type: string, { shape }: Spec): string {
  if (type in controlBlocks) return 'loop_blocks';
  if (type in textBlocks) return 'text_blocks';
  if (type in listBlocks) return 'list_blocks';
  return shape === 'hat' ? 'hat_blocks' : 'game_blocks';
}
