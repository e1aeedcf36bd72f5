// Every block that a program may hold. It imports no Blockly, so the server and the worker use it.
import { allGameBlocks } from './game-blocks.ts';
import { command, type Filling, reporter, type Spec, type Specs } from './spec.ts';

const LIST = null;

export const controlBlocks: Specs = {
  forever: { shape: 'loop', label: 'forever', tooltip: 'Repeats until Stop. Put a wait inside.' },
  wait: command(
    'wait {SECONDS} seconds',
    ['time.sleep({SECONDS})', 'wait({SECONDS})'],
    'Pauses this script, and lets the others run.',
    { SECONDS: 1 },
  ),
  say: command('say {TEXT}', ['print({TEXT})', 'console.log({TEXT})'], 'Shows it on the page.', {
    TEXT: 'Hello!',
  }),
};

export const textBlocks: Specs = {
  text_size: reporter(
    'length of text {TEXT}',
    ['len({TEXT})', '{(TEXT)}.length'],
    'How many letters it has.',
    { TEXT: 'ahoy' },
  ),
  text_letter: reporter(
    'letter {AT} of {TEXT}',
    ['{(TEXT)}[{AT-1}]', '{(TEXT)}[{AT-1}]'],
    'The first letter is number 1.',
    { AT: 1, TEXT: 'ahoy' },
  ),
};

/** Blockly's own hide these behind menus, and give no plain way to add an item or look for one. */
export const listBlocks: Specs = {
  list_add: command(
    'add {ITEM} to {LIST}',
    ['{(LIST)}.append({ITEM})', '{(LIST)}.push({ITEM})'],
    'Puts it at the end of the list.',
    { ITEM: 1, LIST },
  ),
  list_item: reporter(
    'item {AT} of {LIST}',
    ['{(LIST)}[{AT-1}]', '{(LIST)}[{AT-1}]'],
    'The first item is number 1.',
    { AT: 1, LIST },
  ),
  list_random: reporter(
    'random item of {LIST}',
    ['random.choice({LIST})', 'randomItem({LIST})'],
    'Any one of its items.',
    { LIST },
  ),
  list_replace: command(
    'replace item {AT} of {LIST} with {ITEM}',
    ['{(LIST)}[{AT-1}] = {ITEM}', '{(LIST)}[{AT-1}] = {ITEM}'],
    'Changes one item.',
    { AT: 1, LIST, ITEM: 1 },
  ),
  list_delete: command(
    'delete item {AT} of {LIST}',
    ['del {(LIST)}[{AT-1}]', '{(LIST)}.splice({AT-1}, 1)'],
    'The items after it move up.',
    { AT: 1, LIST },
  ),
  list_contains: reporter(
    '{LIST} contains {ITEM}',
    ['{(ITEM)} in {(LIST)}', 'contains({LIST}, {ITEM})'],
    'Whether any of its items is the same as this.',
    { LIST, ITEM: 1 },
  ),
  list_size: reporter(
    'length of {LIST}',
    ['len({LIST})', '{(LIST)}.length'],
    'How many items it has.',
    { LIST },
  ),
};

export const specs: ReadonlyMap<string, Spec> = new Map(
  [controlBlocks, textBlocks, listBlocks, ...allGameBlocks].flatMap((each) => Object.entries(each)),
);

/** Those of Blockly's own blocks that are in the language, with their sockets in order. */
const standardSockets = new Map(
  Object.entries<Record<string, Filling>>({
    controls_if: { IF0: null },
    controls_repeat_ext: { TIMES: 10 },
    controls_whileUntil: { BOOL: null },
    controls_for: { FROM: 1, TO: 10, BY: 1 },
    controls_forEach: { LIST },
    controls_flow_statements: {},
    logic_compare: { A: 1, B: 1 },
    logic_operation: { A: null, B: null },
    logic_negate: { BOOL: null },
    logic_boolean: {},
    math_number: {},
    math_arithmetic: { A: 1, B: 1 },
    math_random_int: { FROM: 1, TO: 10 },
    math_modulo: { DIVIDEND: 7, DIVISOR: 2 },
    math_round: { NUM: 3.5 },
    math_change: { DELTA: 1 },
    text: {},
    text_join: { ADD0: 'row ', ADD1: 1 },
    lists_create_empty: {},
    lists_create_with: {},
    lists_repeat: { ITEM: 0, NUM: 10 },
    variables_get: {},
    variables_set: { VALUE: 0 },
    procedures_defnoreturn: {},
    procedures_defreturn: {},
    procedures_callnoreturn: {},
    procedures_callreturn: {},
    procedures_ifreturn: {},
  }),
);

export function socketsOf(type: string): Record<string, Filling> {
  return specs.get(type)?.sockets ?? standardSockets.get(type) ?? {};
}

export function isBlockType(type: string): boolean {
  return specs.has(type) || standardSockets.has(type);
}
