/** What differs between Python and JavaScript, other than how each simple block reads. */
export interface Dialect {
  /** Which half of a `Reading` is its own. */
  index: 0 | 1;
  heading: string;
  indent: string;
  /** What a variable or a function must not be called. */
  reserved: string[];
  join(words: string[]): string;
  statement(code: string): string;
  /** `clauses` are such as `if` and `else`, each with its lines already indented. */
  compound(clauses: Clause[]): string[];
  /** The lines that must come first if the code holds the key. */
  preambles: Record<string, string>;
}

export interface Clause {
  keyword: string;
  head: string;
  lines: string[];
}

const words = (text: string): string[] => text.split(/\s+/);

const python: Dialect = {
  index: 0,
  heading: '# Parlour calls each on_ function when its event comes.',
  indent: '    ',
  reserved: words(`False None True and as assert async await break class continue def del elif else
    except finally for from global if import in is lambda nonlocal not or pass raise return try
    while with yield count_from len math print random range str time`),
  join: (parts) => parts.join('_'),
  statement: (code) => code,
  compound: (clauses) =>
    clauses.flatMap(({ keyword, head, lines }) => [
      `${[keyword, head].join(' ').trim()}:`,
      ...(lines.length > 0 ? lines : ['    pass']),
    ]),
  preambles: {
    'math.': 'import math',
    'random.': 'import random',
    'time.': 'import time',
    'count_from(': `
def count_from(first, last, step):
    step = abs(step) if first <= last else -abs(step)
    return [first + n * step for n in range(int((last - first) / step) + 1)]`,
  },
};

const javascript: Dialect = {
  index: 1,
  heading: '// Parlour calls each "on" function when its event comes.',
  indent: '  ',
  reserved: words(`await break case catch class const continue debugger default delete do else enum
    export extends false finally for function if import in instanceof let new null return static
    super switch this throw true try typeof var void while with yield Array JSON Math console
    contains countFrom isSame modulo randomInt randomItem wait`),
  join: (parts) =>
    parts.map((part, n) => (n > 0 ? part.charAt(0).toUpperCase() + part.slice(1) : part)).join(''),
  statement: (code) => `${code};`,
  compound: (clauses) => [
    ...clauses.flatMap(({ keyword, head, lines }, n) => {
      const rest = keyword === 'function' ? ` ${head}` : head && ` (${head})`;
      return [`${n > 0 ? '} ' : ''}${keyword}${rest} {`, ...lines];
    }),
    '}',
  ],
  preambles: {
    'randomInt(':
      'const randomInt = (low, high) => low + Math.floor(Math.random() * (high - low + 1));',
    'randomItem(': 'const randomItem = (list) => list[Math.floor(Math.random() * list.length)];',
    'contains(':
      'const contains = (list, item) => list.some((x) => JSON.stringify(x) === JSON.stringify(item));',
    'isSame(': 'const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);',
    'modulo(': 'const modulo = (a, b) => a - b * Math.floor(a / b);',
    'countFrom(': `function countFrom(first, last, step) {
  step = first <= last ? Math.abs(step) : -Math.abs(step);
  return Array.from({ length: (last - first) / step + 1 }, (_, n) => first + n * step);
}`,
  },
};

export const dialects = { python, javascript };
export type Language = keyof typeof dialects;
