import type { Random } from '../../../engine/random.ts';
import { type Block, Mistake, type Script } from '../language/program.ts';
import { figure, MOST_CALL_DEPTH, MOST_REQUESTS, MOST_STEPS } from './limits.ts';
import type { Sockets } from './sockets.ts';
import type { Value } from './values.ts';

const SHORTEST_WAIT_MS = 10;
const LONGEST_WAIT_MS = 2 ** 31 - 1;

export type Operation = (given: Sockets, thread: Thread) => Value | Promise<Value>;

/** What the scripts of one game share. */
export interface Shared {
  readonly globals: Map<string, Value>;
  readonly functions: Map<string, Script>;
  readonly operations: Map<string, Operation>;
  readonly random: Random;
  say(line: string): void;
  /** Counts new items, and throws if the program holds too many. */
  allot(items: number): void;
  /** Lets the other scripts run meanwhile. */
  sleep(ms: number): Promise<void>;
  /** Lights the block, and holds it for as long as the controls say. */
  reach(block: Block, thread: Thread, passes: number): Promise<void> | undefined;
}

/** The turn that a script was started to answer. */
export interface Turn {
  turns: number;
  isAnswered: boolean;
}

/** One running script: its own variables, and what it has used of its limits. */
export class Thread {
  /** The script's own variables, and then those of each function that it is inside. */
  readonly frames: Map<string, Value>[];
  /** Values that are in use and may be in no variable, so that they are counted too. */
  readonly held: Value[] = [];
  steps = 0;
  private requests = 0;
  private readonly passes = new Map<Block, number>();

  constructor(
    readonly machine: Shared,
    locals: Map<string, Value>,
    readonly turn: Turn | null,
    /** Says that the script may never end, so that the next message need not wait for it. */
    readonly detach: () => void,
  ) {
    this.frames = [locals];
  }

  get(name: string): Value {
    const value = this.scopeOf(name).get(name);
    if (value !== undefined) return value;
    throw new Mistake(
      `"${name}" has no value yet. Set it first, for instance under "when Run is pressed". ` +
        'If it is the variable of a hat or a function, it works only there.',
    );
  }

  set(name: string, value: Value): null {
    this.scopeOf(name).set(name, value);
    return null;
  }

  enter(locals: Map<string, Value>): void {
    if (this.frames.push(locals) <= MOST_CALL_DEPTH + 1) return;
    throw new Mistake(
      `Functions have gone ${MOST_CALL_DEPTH} deep. One that calls itself needs a way to stop.`,
    );
  }

  reach(block: Block): Promise<void> | undefined {
    const passes = (this.passes.get(block) ?? 0) + 1;
    this.passes.set(block, passes);
    return this.machine.reach(block, this, passes);
  }

  /** Counts work. It is a loop or a call that is stopped for too much, since that is the cause. */
  readonly spend = (steps: number): void => {
    this.steps += steps;
    if (this.steps > 2 * MOST_STEPS) throw new Mistake('This block has too much work to do.');
  };

  allot(items: number): void {
    this.spend(items / 10);
    this.machine.allot(items);
  }

  spendRequest(): void {
    this.requests += 1;
  }

  checkLimits(): void {
    const advice = 'Check that it can end, or put a "wait" block inside.';
    if (this.steps > MOST_STEPS) {
      throw new Mistake(`This ran ${figure(MOST_STEPS)} blocks without a rest. ${advice}`);
    }
    if (this.requests > MOST_REQUESTS) {
      throw new Mistake(`This tried ${figure(MOST_REQUESTS)} times without a move. ${advice}`);
    }
  }

  /** After a wait or a turn, a loop has shown that it is not stuck. */
  rest(): void {
    this.steps = this.requests = 0;
    this.passes.clear();
  }

  async wait(seconds: number): Promise<null> {
    await this.machine.sleep(Math.min(Math.max(SHORTEST_WAIT_MS, seconds * 1000), LONGEST_WAIT_MS));
    this.rest();
    return null;
  }

  private scopeOf(name: string): Map<string, Value> {
    const locals = this.frames.at(-1);
    return locals?.has(name) ? locals : this.machine.globals;
  }
}
