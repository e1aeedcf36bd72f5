// Walks the blocks. A program's words are only ever keys of a Map, so it can reach nothing else.
import { range } from '../../../engine/lists.ts';
import { type Block, fieldOf, Mistake } from '../language/program.ts';
import { emptySocket, listIn, needs, numberIn, Sockets, truthIn } from './sockets.ts';
import type { Thread } from './thread.ts';
import type { Value } from './values.ts';

/** How a stack ended, if not by running out of blocks. */
type Exit = 'BREAK' | 'CONTINUE' | { returned: Value } | undefined;

export async function runStack(thread: Thread, blocks: Block[] = []): Promise<Exit> {
  for (const block of blocks) {
    const mark = thread.held.length;
    const holding = thread.reach(block);
    if (holding) await holding;
    try {
      const exit = await runStatement(thread, block);
      if (exit) return exit;
    } catch (error) {
      throw blame(error, block);
    } finally {
      release(thread, mark);
    }
  }
  return undefined;
}

async function runStatement(thread: Thread, block: Block): Promise<Exit> {
  const number = async (name: string): Promise<number> =>
    numberIn(await socket(thread, block, name));
  const test = async (name: string): Promise<boolean> => truthIn(await socket(thread, block, name));
  thread.spend(1);
  switch (block.type) {
    case 'controls_if':
      for (const n of range(0, block.count - 1)) {
        if (await test(`IF${n}`)) return runStack(thread, block.inputs.get(`DO${n}`));
      }
      return runStack(thread, block.inputs.get('ELSE'));
    case 'forever':
      thread.detach();
      return loop(thread, block, () => true);
    case 'controls_whileUntil': {
      const wanted = fieldOf(block, 'MODE') !== 'UNTIL';
      return loop(thread, block, async () => (await test('BOOL')) === wanted);
    }
    case 'controls_repeat_ext': {
      const times = await number('TIMES');
      return loop(thread, block, (pass) => pass < times);
    }
    case 'controls_for': {
      const [from, to, by] = [await number('FROM'), await number('TO'), await number('BY')];
      if (by === 0) throw needs('a step that is not 0', by);
      const step = Math.abs(by) * (to < from ? -1 : 1);
      const at = (pass: number): number | undefined =>
        pass <= (to - from) / step ? from + pass * step : undefined;
      return loopOver(thread, block, at);
    }
    case 'controls_forEach': {
      const list = listIn(await socket(thread, block, 'LIST'));
      return loopOver(thread, block, (pass) => list[pass]);
    }
    case 'controls_flow_statements':
      return fieldOf(block, 'FLOW') === 'CONTINUE' ? 'CONTINUE' : 'BREAK';
    case 'procedures_ifreturn':
      if (!(await test('CONDITION'))) return undefined;
      return { returned: block.inputs.has('VALUE') ? await socket(thread, block, 'VALUE') : null };
    default:
      await evaluate(thread, block);
      return undefined;
  }
}

async function loop(
  thread: Thread,
  block: Block,
  goesOn: (pass: number) => boolean | Promise<boolean>,
): Promise<Exit> {
  const mark = thread.held.length;
  for (let pass = 0; await goesOn(pass); pass++) {
    release(thread, mark);
    const exit = await runStack(thread, block.inputs.get('DO'));
    if (exit && exit !== 'CONTINUE') return exit === 'BREAK' ? undefined : exit;
    thread.spend(1);
    thread.checkLimits();
    await thread.reach(block);
  }
  return undefined;
}

function loopOver(
  thread: Thread,
  block: Block,
  at: (pass: number) => Value | undefined,
): Promise<Exit> {
  return loop(thread, block, (pass) => {
    const value = at(pass);
    if (value !== undefined) thread.set(fieldOf(block, 'VAR'), value);
    return value !== undefined;
  });
}

function socket(thread: Thread, block: Block, name: string): Promise<Value> {
  const inner = block.inputs.get(name)?.[0];
  if (!inner) throw blame(emptySocket(), block);
  return evaluate(thread, inner);
}

async function evaluate(thread: Thread, block: Block): Promise<Value> {
  const mark = thread.held.length;
  try {
    thread.spend(1);
    let value: Value;
    if (block.type === 'logic_operation') value = await andOr(thread, block);
    else {
      const values = new Map<string, Value>();
      for (const [name, [inner]] of block.inputs) {
        if (inner) values.set(name, await evaluate(thread, inner));
      }
      const result = operate(thread, new Sockets(block, values));
      value = result instanceof Promise ? await result : result;
    }
    release(thread, mark);
    if (typeof value === 'object' || typeof value === 'string') thread.held.push(value);
    return value;
  } catch (error) {
    throw blame(error, block);
  }
}

async function andOr(thread: Thread, block: Block): Promise<boolean> {
  const first = truthIn(await socket(thread, block, 'A'));
  const isSettled = first === (fieldOf(block, 'OP') === 'OR');
  return isSettled ? first : truthIn(await socket(thread, block, 'B'));
}

function operate(thread: Thread, given: Sockets): Value | Promise<Value> {
  const { type } = given.block;
  const operation = thread.machine.operations.get(type);
  if (operation) return operation(given, thread);
  if (type.startsWith('procedures_call')) return call(thread, given);
  throw new Mistake('This block does not work here. Is it from another game?');
}

async function call(thread: Thread, given: Sockets): Promise<Value> {
  const name = given.field('NAME');
  const script = thread.machine.functions.get(name);
  if (!script) throw new Mistake(`There is no function called "${name}", or it is disabled.`);
  thread.checkLimits();
  thread.spend(script.locals.length);
  thread.enter(new Map(script.locals.map((local, n) => [local, given.value(`ARG${n}`)])));
  // This also empties JavaScript's own stack, so that only Parlour's limit is ever met.
  await thread.reach(script.head);
  const exit = await runStack(thread, script.body);
  let result = typeof exit === 'object' ? exit.returned : null;
  if (typeof exit !== 'object' && script.head.type === 'procedures_defreturn') {
    result = await socket(thread, script.head, 'RETURN');
  }
  thread.frames.pop();
  return result;
}

function release({ held }: Thread, mark: number): void {
  while (held.length > mark) held.pop();
}

function blame(error: unknown, block: Block): unknown {
  if (error instanceof Mistake) error.blockId ??= block.id;
  return error;
}
