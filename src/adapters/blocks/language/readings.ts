import { type Block, fieldOf } from './program.ts';
import type { Reading } from './spec.ts';

const both = (code: string): Reading => [code, code];
const infix = (python: string, javascript = python): Reading => [
  `{(A)} ${python} {(B)}`,
  `{(A)} ${javascript} {(B)}`,
];

/** How Blockly's simple blocks read, by type and then by what is chosen in their menu. */
const standardReadings = new Map(
  Object.entries<Reading>({
    'controls_flow_statements BREAK': both('break'),
    'controls_flow_statements CONTINUE': both('continue'),
    'logic_boolean TRUE': ['True', 'true'],
    'logic_boolean FALSE': ['False', 'false'],
    'logic_compare EQ': infix('==', '==='),
    'logic_compare NEQ': infix('!=', '!=='),
    'logic_compare EQ lists': ['{(A)} == {(B)}', 'isSame({A}, {B})'],
    'logic_compare NEQ lists': ['{(A)} != {(B)}', '!isSame({A}, {B})'],
    'logic_compare LT': infix('<'),
    'logic_compare LTE': infix('<='),
    'logic_compare GT': infix('>'),
    'logic_compare GTE': infix('>='),
    'logic_operation AND': infix('and', '&&'),
    'logic_operation OR': infix('or', '||'),
    logic_negate: ['not {(BOOL)}', '!{(BOOL)}'],
    'math_arithmetic ADD': infix('+'),
    'math_arithmetic MINUS': infix('-'),
    'math_arithmetic MULTIPLY': infix('*'),
    'math_arithmetic DIVIDE': infix('/'),
    'math_arithmetic POWER': infix('**'),
    math_modulo: ['{(DIVIDEND)} % {(DIVISOR)}', 'modulo({DIVIDEND}, {DIVISOR})'],
    math_random_int: ['random.randint({FROM}, {TO})', 'randomInt({FROM}, {TO})'],
    'math_round ROUND': ['math.floor({(NUM)} + 0.5)', 'Math.round({NUM})'],
    'math_round ROUNDUP': ['math.ceil({NUM})', 'Math.ceil({NUM})'],
    'math_round ROUNDDOWN': ['math.floor({NUM})', 'Math.floor({NUM})'],
    math_change: both('{VAR} += {DELTA}'),
    lists_create_empty: both('[]'),
    lists_repeat: ['[{ITEM}] * {(NUM)}', 'Array({NUM}).fill({ITEM})'],
    variables_get: both('{VAR}'),
    variables_set: both('{VAR} = {VALUE}'),
  }),
);

export function standardReadingOf({ type, fields, inputs }: Block): Reading | undefined {
  const choice = fields.get('OP') ?? fields.get('FLOW') ?? fields.get('BOOL');
  const key = choice ? `${type} ${choice}` : type;
  const isPlain = [...inputs.values()].flat().some((each) => /^(math|text|logic)/.test(each.type));
  return (isPlain ? undefined : standardReadings.get(`${key} lists`)) ?? standardReadings.get(key);
}

/** Any other "count with" may count down, or in fractions, as a plain loop would not. */
export function countsUpInOnes({ inputs }: Block): boolean {
  const [from = NaN, to = NaN, by] = ['FROM', 'TO', 'BY'].map((name) => {
    const [inner] = inputs.get(name) ?? [];
    return inner?.type === 'math_number' ? Number(fieldOf(inner, 'NUM')) : NaN;
  });
  return by === 1 && from <= to && [from, to].every(Number.isInteger);
}
