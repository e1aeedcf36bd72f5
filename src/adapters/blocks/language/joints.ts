// Which blocks fit where, for the server, which has no Blockly to ask.
import { socketsOf, specs } from './vocabulary.ts';

type Plug = 'value' | 'statement';

const STANDARD_STATEMENT =
  /^controls_|^(variables_set|math_change|procedures_(callnoreturn|ifreturn))$/;

/** The inputs that the toolbox does not fill. */
const otherInputs: [types: RegExp, names: RegExp, takes: Plug][] = [
  [/^controls_if$/, /^IF\d+$/, 'value'],
  [/^controls_if$/, /^(DO\d+|ELSE)$/, 'statement'],
  [/^(forever|controls_(repeat_ext|whileUntil|for|forEach))$/, /^DO$/, 'statement'],
  [/^(text_join|lists_create_with)$/, /^ADD\d+$/, 'value'],
  [/^procedures_def/, /^STACK$/, 'statement'],
  [/^procedures_defreturn$/, /^RETURN$/, 'value'],
  [/^procedures_call/, /^ARG\d+$/, 'value'],
  [/^procedures_ifreturn$/, /^(CONDITION|VALUE)$/, 'value'],
];

/** What a block can be joined to another as. One that heads a script joins none. */
export function plugOf(type: string): Plug | 'head' {
  const shape = specs.get(type)?.shape;
  if (shape === 'hat' || type.startsWith('procedures_def')) return 'head';
  const stacks = shape === 'command' || shape === 'loop' || STANDARD_STATEMENT.test(type);
  return stacks ? 'statement' : 'value';
}

/** What the block's input of that name, or its `next`, takes, if it has one. */
export function jointOf(type: string, name: string): Plug | undefined {
  if (name === 'next') {
    const isLast = type === 'controls_flow_statements' || type.startsWith('procedures_def');
    return isLast || plugOf(type) === 'value' ? undefined : 'statement';
  }
  if (Object.hasOwn(socketsOf(type), name)) return 'value';
  return otherInputs.find(([types, names]) => types.test(type) && names.test(name))?.[2];
}
