import { type Block, fieldOf, Mistake } from '../language/program.ts';
import { figure, MOST_LETTERS } from './limits.ts';
import { asNumber, show, type Value } from './values.ts';

export function emptySocket(): Mistake {
  return new Mistake('This block has an empty socket. Drag a block into it.');
}

export function needs(what: string, value: Value): Mistake {
  return new Mistake(`This block needs ${what}, but it got ${show(value)}.`);
}

export function numberIn(value: Value): number {
  const number = asNumber(value);
  if (!Number.isFinite(number)) throw needs('a number', value);
  return number;
}

export function listIn(value: Value): Value[] {
  if (!Array.isArray(value)) throw needs('a list', value);
  return value;
}

export function truthIn(value: Value): boolean {
  if (typeof value === 'boolean') return value;
  const { message } = needs('true or false', value);
  throw new Mistake(`${message} Compare it with something, using the = block.`);
}

export function checkLetters(count: number): void {
  if (count <= MOST_LETTERS) return;
  throw new Mistake(`A text can have only ${figure(MOST_LETTERS)} letters, and this one has more.`);
}

/** What a block's sockets came to, read as what the block needs. */
export class Sockets {
  constructor(
    readonly block: Block,
    private readonly values: Map<string, Value>,
  ) {}

  field(name: string): string {
    return fieldOf(this.block, name);
  }

  value(name: string): Value {
    const value = this.values.get(name);
    if (value === undefined) throw emptySocket();
    return value;
  }

  /** The names of a row of sockets, such as those of a list's items. */
  numbered(prefix: string): string[] {
    return Array.from({ length: this.block.count }, (_, n) => `${prefix}${n}`);
  }

  number(name: string): number {
    return numberIn(this.value(name));
  }

  whole(name: string): number {
    const number = this.number(name);
    if (!Number.isSafeInteger(number)) throw needs('a whole number', number);
    return number;
  }

  text(name: string): string {
    const value = this.value(name);
    return typeof value === 'string' ? value : show(value, MOST_LETTERS);
  }

  list(name: string): Value[] {
    return listIn(this.value(name));
  }
}
