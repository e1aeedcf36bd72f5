import type { utils } from 'blockly/core';
import { gameBlocksOf } from './game-blocks.ts';
import { shadowOf } from './saved-block.ts';
import { ANSWER } from './spec.ts';
import { listBlocks, socketsOf, specs, textBlocks } from './vocabulary.ts';

type Item = utils.toolbox.ToolboxItemInfo;

export function toolboxFor(kind: string): utils.toolbox.ToolboxInfo {
  const own = Object.keys(gameBlocksOf(kind));
  const shaped = (...shapes: string[]): string[] =>
    own.filter((type) => shapes.includes(specs.get(type)?.shape ?? ''));
  const game = shaped('command', 'reporter');
  const contents = [
    category('Events', 'hat', shaped('hat').map(block)),
    category('Game', 'game', [
      ...game.filter((type) => !type.endsWith(ANSWER)).map(block),
      { kind: 'label', text: 'To find out whether it worked:' },
      ...game.filter((type) => type.endsWith(ANSWER)).map(block),
    ]),
    category(
      'Control',
      'loop',
      [
        'say',
        'wait',
        'controls_repeat_ext',
        'controls_whileUntil',
        'controls_for',
        'controls_forEach',
        'forever',
        'controls_flow_statements',
      ].map(block),
    ),
    category('Logic', 'logic', [
      block('controls_if'),
      { kind: 'block', type: 'controls_if', extraState: { hasElse: true } },
      ...['logic_compare', 'logic_operation', 'logic_negate', 'logic_boolean'].map(block),
    ]),
    category(
      'Numbers',
      'math',
      ['math_number', 'math_arithmetic', 'math_random_int', 'math_modulo', 'math_round'].map(block),
    ),
    category('Text', 'text', ['text', 'text_join', ...Object.keys(textBlocks)].map(block)),
    category(
      'Lists',
      'list',
      ['lists_create_empty', 'lists_create_with', 'lists_repeat', ...Object.keys(listBlocks)].map(
        block,
      ),
    ),
    { ...category('Variables', 'variable', []), custom: 'VARIABLE' },
    { ...category('Functions', 'procedure', []), custom: 'PROCEDURE' },
  ];
  return { kind: 'categoryToolbox', contents };
}

function category(name: string, style: string, contents: Item[]): Item {
  return { kind: 'category', name, categorystyle: `${style}_category`, contents };
}

function block(type: string): Item {
  // Blockly unplugs a text that is compared with a number, even a shadow.
  const sockets = type === 'logic_compare' ? [] : Object.entries(socketsOf(type));
  const inputs = Object.fromEntries(sockets.map(([name, filling]) => [name, shadowOf(filling)]));
  return { kind: 'block', type, inputs };
}
