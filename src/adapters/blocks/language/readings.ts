import type { Reading } from './spec.ts';

const both = (code: string): Reading => [code, code];
const infix = (python: string, javascript = python): Reading => [
  `{(A)} ${python} {(B)}`,
  `{(A)} ${javascript} {(B)}`,
];

/** How Blockly's simple blocks read, by type and then by what is chosen in their menu. */
export const standardReadings: ReadonlyMap<string, Reading> = new Map(
  Object.entries<Reading>({
    'controls_flow_statements BREAK': both('break'),
    'controls_flow_statements CONTINUE': both('continue'),
    'logic_boolean TRUE': ['True', 'true'],
    'logic_boolean FALSE': ['False', 'false'],
    'logic_compare EQ': infix('==', '==='),
    'logic_compare NEQ': infix('!=', '!=='),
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
    math_modulo: both('{(DIVIDEND)} % {(DIVISOR)}'),
    math_random_int: ['random.randint({FROM}, {TO})', 'randomInt({FROM}, {TO})'],
    'math_round ROUND': ['round({NUM})', 'Math.round({NUM})'],
    'math_round ROUNDUP': ['math.ceil({NUM})', 'Math.ceil({NUM})'],
    'math_round ROUNDDOWN': ['math.floor({NUM})', 'Math.floor({NUM})'],
    math_change: both('{VAR} += {DELTA}'),
    lists_create_empty: both('[]'),
    lists_repeat: ['[{ITEM}] * {(NUM)}', 'Array({NUM}).fill({ITEM})'],
    variables_get: both('{VAR}'),
    variables_set: both('{VAR} = {VALUE}'),
  }),
);
