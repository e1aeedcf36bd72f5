// A program as Python or JavaScript. It is for reading, and Parlour never runs it.
import { range } from '../../../engine/lists.ts';
import { type Clause, type Dialect, dialects, type Language } from './dialects.ts';
import { BOARD_SIZE } from './game-blocks.ts';
import { type Block, blocksIn, fieldOf, Mistake, parseProgram, type Script } from './program.ts';
import { countsUpInOnes, standardReadingOf } from './readings.ts';
import { namesIn } from './spec.ts';
import { specs } from './vocabulary.ts';

const SETTERS = ['variables_set', 'math_change', 'controls_for', 'controls_forEach'];
/** The reading of a block that needs brackets inside another. */
const OPERATION = /^(not |!)|^\S+ \S+ \{\(\w+\)\}$/;

export function sourceOf(workspace: unknown, language: Language): string {
  try {
    const { functions, hats } = parseProgram(workspace);
    return new Writer(dialects[language]).program([...functions.values(), ...hats]);
  } catch (error) {
    if (error instanceof Mistake) return error.message;
    throw error;
  }
}

class Writer {
  /** What each variable, function and hat is called, so that no two share a name. */
  private readonly names = new Map<string | Script, string>();
  private readonly taken: Set<string>;
  private readonly isPython: boolean;

  constructor(private readonly dialect: Dialect) {
    this.isPython = dialect.index === 0;
    this.taken = new Set(dialect.reserved);
  }

  program(scripts: Script[]): string {
    const blocks = blocksIn(scripts.flatMap(({ head, body }) => [head, ...body]));
    for (const { type } of blocks) {
      const { shape, reads } = specs.get(type) ?? {};
      if (shape !== 'hat' && typeof reads === 'string') this.taken.add(this.identifier(reads));
    }
    const parts = scripts.map((script) => this.script(script).join('\n'));
    const code = parts.join('\n');
    const preamble = Object.entries(this.dialect.preambles).flatMap(([sign, line]) =>
      code.includes(sign) ? [line] : [],
    );
    const shared = new Set(scripts.flatMap((script) => this.globalsSetBy(script)));
    const size = this.names.get(`variable ${BOARD_SIZE}`);
    if (size && !shared.has(size) && blocks.some(({ type }) => type.startsWith('battleship'))) {
      const why = 'Parlour sets it to the size of the board.';
      preamble.push(this.either(`${size} = 10  # ${why}`, `const ${size} = 10; // ${why}`));
    }
    if (!this.isPython && shared.size > 0) preamble.push(`let ${[...shared].join(', ')};`);
    return `${[[this.dialect.heading, ...preamble].join('\n'), ...parts].join('\n\n')}\n`;
  }

  private script(script: Script): string[] {
    const { head, locals, body } = script;
    const reads = specs.get(head.type)?.reads;
    const name = typeof reads === 'string' ? this.name(script, reads) : this.functionName(head);
    const globals = this.isPython ? this.globalsSetBy(script) : [];
    const lines = [
      ...(globals.length > 0 ? [`global ${globals.join(', ')}`] : []),
      ...body.flatMap((block) => this.statement(block)),
      ...(head.type === 'procedures_defreturn' ? [this.returning(head, 'RETURN')] : []),
    ];
    const signature = `${name}(${locals.map((local) => this.variable(local)).join(', ')})`;
    return this.dialect.compound([this.clause(this.either('def', 'function'), signature, lines)]);
  }

  private globalsSetBy({ locals, body }: Script): string[] {
    const setters = blocksIn(body).filter(({ type }) => SETTERS.includes(type));
    const names = new Set(setters.map((block) => fieldOf(block, 'VAR')));
    return [...names].filter((name) => !locals.includes(name)).map((name) => this.variable(name));
  }

  private statement(block: Block): string[] {
    const clauses = this.clauses(block);
    return clauses ? this.dialect.compound(clauses) : [this.dialect.statement(this.code(block))];
  }

  private clauses(block: Block): Clause[] | null {
    const around = (keyword: string, head: string, mouth = 'DO'): Clause => {
      const lines = (block.inputs.get(mouth) ?? []).flatMap((each) => this.statement(each));
      return this.clause(keyword, head, lines);
    };
    const fill = (python: string, javascript: string): string =>
      this.fill(block, this.either(python, javascript));
    switch (block.type) {
      case 'controls_if':
        return [
          ...range(0, block.count - 1).map((n) =>
            around(
              n ? this.either('elif', 'else if') : 'if',
              this.socket(block, `IF${n}`),
              `DO${n}`,
            ),
          ),
          ...(block.inputs.has('ELSE') ? [around('else', '', 'ELSE')] : []),
        ];
      case 'forever':
        return [around('while', this.either('True', 'true'))];
      case 'controls_whileUntil': {
        const isUntil = fieldOf(block, 'MODE') === 'UNTIL';
        const test = isUntil ? fill('not {(BOOL)}', '!{(BOOL)}') : this.socket(block, 'BOOL');
        return [around('while', test)];
      }
      case 'controls_repeat_ext':
        return [around('for', fill('_ in range({TIMES})', 'let _ = {TIMES}; _ > 0; _--'))];
      case 'controls_forEach':
        return [around('for', fill('{VAR} in {LIST}', '{VAR} of {LIST}'))];
      case 'controls_for': {
        const head = countsUpInOnes(block)
          ? fill('{VAR} in range({FROM}, {TO+1})', '{VAR} = {FROM}; {VAR} <= {TO}; {VAR}++')
          : fill(
              '{VAR} in count_from({FROM}, {TO}, {BY})',
              '{VAR} of countFrom({FROM}, {TO}, {BY})',
            );
        return [around('for', head)];
      }
      case 'procedures_ifreturn':
        return [
          this.clause('if', this.socket(block, 'CONDITION'), [this.returning(block, 'VALUE')]),
        ];
      default:
        return null;
    }
  }

  private code(block: Block): string {
    const template = this.templateOf(block);
    if (template) return this.fill(block, template);
    const numbered = (prefix: string): string[] =>
      range(0, block.count - 1).map((n) => this.socket(block, `${prefix}${n}`));
    switch (block.type) {
      case 'math_number':
        return String(Number(fieldOf(block, 'NUM')));
      case 'text':
        return JSON.stringify(fieldOf(block, 'TEXT'));
      case 'text_join': {
        const asText = (code: string): string =>
          /^"[^"]*"$/.test(code) ? code : `${this.either('str', 'String')}(${code})`;
        return numbered('ADD').map(asText).join(' + ') || '""';
      }
      case 'lists_create_with':
        return `[${numbered('ADD').join(', ')}]`;
      case 'procedures_callreturn':
      case 'procedures_callnoreturn':
        return `${this.functionName(block)}(${numbered('ARG').join(', ')})`;
      default:
        return block.fields.has('CHOICE') ? JSON.stringify(fieldOf(block, 'CHOICE')) : this.gap();
    }
  }

  private templateOf(block: Block): string | undefined {
    const { label = '', reads } = specs.get(block.type) ?? {};
    if (typeof reads === 'string') {
      const sockets = namesIn(label).map((name) => `{${name}}`);
      return `${this.identifier(reads)}(${sockets.join(', ')})`;
    }
    return (reads ?? standardReadingOf(block))?.[this.dialect.index];
  }

  /** `{AT-1}` is one less than the socket, since blocks count from 1 and these languages from 0. */
  private fill(block: Block, template: string): string {
    const slot = /\{(\()?([A-Z]+)\)?([+-]1)?\}/g;
    return template.replace(
      slot,
      (_, bracket: string | undefined, name: string, shift?: string) => {
        if (name === 'VAR') return this.variable(fieldOf(block, 'VAR'));
        const code = this.socket(block, name, Boolean(bracket ?? shift));
        if (!shift) return code;
        const shifted = Number(code) + Number(shift);
        return Number.isNaN(shifted) ? `${code} ${shift.charAt(0)} 1` : String(shifted);
      },
    );
  }

  private socket(block: Block, name: string, isOperand = false): string {
    const [inner] = block.inputs.get(name) ?? [];
    if (!inner) return this.gap();
    const code = this.code(inner);
    const isOperation = inner.type === 'text_join' || OPERATION.test(this.templateOf(inner) ?? '');
    return isOperand && (isOperation || code.startsWith('-')) ? `(${code})` : code;
  }

  private returning(block: Block, socket: string): string {
    const value = block.inputs.has(socket) ? ` ${this.socket(block, socket)}` : '';
    return this.dialect.statement(`return${value}`);
  }

  private clause(keyword: string, head: string, lines: string[]): Clause {
    return { keyword, head, lines: lines.map((line) => this.dialect.indent + line) };
  }

  private variable(name: string): string {
    return this.name(`variable ${name}`, name);
  }

  private functionName(block: Block): string {
    return this.name(`function ${fieldOf(block, 'NAME')}`, fieldOf(block, 'NAME'));
  }

  private name(key: string | Script, wanted: string): string {
    const known = this.names.get(key);
    if (known) return known;
    const plain = this.identifier(wanted);
    let name = plain;
    for (let n = 2; this.taken.has(name); n++) name = `${plain}${n}`;
    this.taken.add(name);
    this.names.set(key, name);
    return name;
  }

  private identifier(text: string): string {
    return this.dialect.join(text.match(/[\p{L}\d]+/gu) ?? ['unnamed']).replace(/^\d/, '_$&');
  }

  private gap(): string {
    return this.either('None', 'null');
  }

  private either(python: string, javascript: string): string {
    return this.isPython ? python : javascript;
  }
}
