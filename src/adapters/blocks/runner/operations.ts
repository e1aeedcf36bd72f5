// What the blocks do that need only the values in their sockets.
import { itemAt } from '../../../engine/lists.ts';
import { pick } from '../../../engine/random.ts';
import { Mistake } from '../language/program.ts';
import { figure, MOST_LIST_ITEMS } from './limits.ts';
import { checkLetters, needs, type Sockets, truthIn } from './sockets.ts';
import type { Operation, Thread } from './thread.ts';
import { same, show, type Value } from './values.ts';

const LONGEST_SAYING = 1000;

const arithmetic = new Map<string, (a: number, b: number) => number>([
  ['ADD', (a, b) => a + b],
  ['MINUS', (a, b) => a - b],
  ['MULTIPLY', (a, b) => a * b],
  ['DIVIDE', (a, b) => a / divisor(b)],
  ['POWER', (a, b) => a ** b],
]);

const orders = new Map<string, (a: number, b: number) => boolean>([
  ['LT', (a, b) => a < b],
  ['LTE', (a, b) => a <= b],
  ['GT', (a, b) => a > b],
  ['GTE', (a, b) => a >= b],
]);

const roundings = new Map([
  ['ROUND', Math.round],
  ['ROUNDUP', Math.ceil],
  ['ROUNDDOWN', Math.floor],
]);

export const operations: Record<string, Operation> = {
  logic_boolean: (given) => given.field('BOOL') === 'TRUE',
  logic_negate: (given) => !truthIn(given.value('BOOL')),
  logic_compare(given, { spend }) {
    const op = given.field('OP');
    if (op !== 'EQ' && op !== 'NEQ')
      return chosen(orders, given)(given.number('A'), given.number('B'));
    return same(given.value('A'), given.value('B'), spend) === (op === 'EQ');
  },

  math_number: (given) => finite(Number(given.field('NUM'))),
  math_arithmetic: (given) =>
    finite(chosen(arithmetic, given)(given.number('A'), given.number('B'))),
  math_round: (given) => chosen(roundings, given)(given.number('NUM')),
  math_modulo(given) {
    const [a, b] = [given.number('DIVIDEND'), divisor(given.number('DIVISOR'))];
    return a - b * Math.floor(a / b);
  },
  math_random_int(given, { machine }) {
    const [from, to] = [given.whole('FROM'), given.whole('TO')];
    return Math.min(from, to) + machine.random(Math.abs(to - from) + 1);
  },

  text(given) {
    checkLetters(given.field('TEXT').length);
    return given.field('TEXT');
  },
  text_join(given, thread) {
    let text = '';
    for (const name of given.numbered('ADD')) checkLetters((text += given.text(name)).length);
    thread.allot(text.length / 8);
    return text;
  },
  text_size: (given, thread) => lettersIn(given, thread).length,
  text_letter(given, thread) {
    const letters = lettersIn(given, thread);
    return itemAt(letters, place(given, letters.length, 'letter', 'text'));
  },

  lists_create_empty: () => [],
  lists_create_with(given, thread) {
    thread.allot(given.block.count);
    return given.numbered('ADD').map((name) => given.value(name));
  },
  lists_repeat(given, thread) {
    const length = Math.max(0, given.whole('NUM'));
    checkItems(length);
    thread.allot(length);
    return Array<Value>(length).fill(given.value('ITEM'));
  },
  list_add(given, thread) {
    checkItems(given.list('LIST').push(given.value('ITEM')));
    thread.allot(1);
    return null;
  },
  list_item: (given) => itemAt(given.list('LIST'), indexIn(given)),
  list_replace: (given) => (given.list('LIST')[indexIn(given)] = given.value('ITEM')),
  list_delete(given, { spend }) {
    spend(given.list('LIST').length / 100);
    return given.list('LIST').splice(indexIn(given), 1);
  },
  list_random(given, { machine }) {
    const list = given.list('LIST');
    if (list.length === 0) throw new Mistake('This list is empty, so there is nothing to pick.');
    return pick(list, machine.random);
  },
  list_contains(given, { spend }) {
    const wanted = given.value('ITEM');
    return given.list('LIST').some((item) => same(item, wanted, spend));
  },
  list_size: (given) => given.list('LIST').length,

  variables_get: (given, thread) => thread.get(given.field('VAR')),
  variables_set: (given, thread) => thread.set(given.field('VAR'), given.value('VALUE')),
  math_change(given, thread) {
    const name = given.field('VAR');
    const value = thread.get(name);
    if (typeof value !== 'number') throw needs(`a number in "${name}"`, value);
    return thread.set(name, finite(value + given.number('DELTA')));
  },

  wait: (given, thread) => thread.wait(given.number('SECONDS')),
  say(given, { machine, spend }) {
    const value = given.value('TEXT');
    const line = typeof value === 'string' ? value : show(value, LONGEST_SAYING);
    spend(line.length / 10);
    machine.say(line.slice(0, LONGEST_SAYING));
    return null;
  },
};

function chosen<T>(options: Map<string, T>, given: Sockets): T {
  const option = options.get(given.field('OP'));
  if (!option) throw new Mistake("Choose something from this block's menu.");
  return option;
}

function divisor(number: number): number {
  if (number === 0) throw new Mistake('This block divides by 0, which has no answer.');
  return number;
}

function finite(number: number): number {
  if (!Number.isFinite(number)) throw new Mistake('The answer is too big, or is not a number.');
  return number;
}

function checkItems(count: number): void {
  if (count <= MOST_LIST_ITEMS) return;
  const most = figure(MOST_LIST_ITEMS);
  throw new Mistake(`A list can have only ${most} items. Does a loop keep adding to this one?`);
}

function lettersIn(given: Sockets, { spend }: Thread): string[] {
  const letters = Array.from(given.text('TEXT'));
  spend(letters.length / 10);
  return letters;
}

function indexIn(given: Sockets): number {
  return place(given, given.list('LIST').length, 'item', 'list');
}

function place(given: Sockets, length: number, part: string, whole: string): number {
  const at = given.whole('AT');
  if (at >= 1 && at <= length) return at - 1;
  const why =
    at < 1 ? `the first is ${part} 1` : `the ${whole} has ${length ? `only ${length}` : 'none'}`;
  throw new Mistake(`There is no ${part} ${at}: ${why}.`);
}
