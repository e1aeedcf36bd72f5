import type { Random } from '../../../engine/random.ts';
import { type Block, Mistake, type Program, type Script } from '../language/program.ts';
import { runStack } from './interpreter.ts';
import { figure, MOST_ITEMS, MOST_SCRIPTS } from './limits.ts';
import type { Monitor } from './monitor.ts';
import { operations } from './operations.ts';
import { type Operation, type Shared, Thread, type Turn } from './thread.ts';
import { sizeOf, type Value } from './values.ts';

/** How long a script may keep the worker from its other games and its page's commands. */
const SLICE_MS = 20;
const STEPS_BETWEEN_LOOKS_AT_THE_TIME = 500;

export interface Surroundings {
  monitor: Monitor;
  random: Random;
  gameOperations: Record<string, Operation>;
  stopped: AbortSignal;
  hold(passes: number): Promise<void> | undefined;
  say(line: string): void;
  /** Ends early when stopped. */
  pause(ms: number): Promise<unknown>;
}

export interface Started {
  finished: Promise<void>;
  /** When it has finished, or has entered a `forever`. */
  settled: Promise<void>;
}

/** A program's variables and running scripts. One runs at a time, until it ends or waits. */
export class Machine implements Shared {
  readonly globals = new Map<string, Value>();
  readonly functions: Map<string, Script>;
  readonly operations: Map<string, Operation>;
  readonly random: Random;
  readonly threads = new Set<Thread>();
  private lastInLine: Promise<unknown> = Promise.resolve();
  private giveWay = (): void => undefined;
  private uncounted = 0;
  private lookedAtStep = 0;
  private sliceEnds = 0;

  constructor(
    program: Program,
    private readonly around: Surroundings,
  ) {
    this.functions = program.functions;
    this.operations = new Map(Object.entries({ ...operations, ...around.gameOperations }));
    this.random = around.random;
  }

  start({ head, locals, body }: Script, fields: Value[], turn: Turn | null = null): Started {
    let detach = (): void => undefined;
    const detached = new Promise<void>((resolve) => (detach = resolve));
    const own = new Map(locals.map((name, n) => [name, fields[n] ?? null]));
    const thread = new Thread(this, own, turn, detach);
    const run = async (): Promise<void> => {
      if (this.threads.size >= MOST_SCRIPTS) {
        const cause = 'Does one with "forever" in it start again and again?';
        throw new Mistake(`Only ${MOST_SCRIPTS} scripts can run at once. ${cause}`, head.id);
      }
      this.threads.add(thread);
      await this.takeFloor();
      try {
        await thread.reach(head);
        await runStack(thread, body);
      } finally {
        this.threads.delete(thread);
        this.around.monitor.light(null);
        this.giveWay();
      }
    };
    const finished = run();
    return { finished, settled: Promise.race([finished, detached]) };
  }

  /** Resolves once the scripts that are ready to run have ended or begun to wait. */
  async quiet(): Promise<void> {
    await this.lastInLine;
  }

  say(line: string): void {
    this.around.say(line);
  }

  allot(items: number): void {
    this.uncounted += items;
    if (this.uncounted < MOST_ITEMS / 4) return;
    this.uncounted = 0;
    const own = [...this.threads].flatMap(({ frames, held }) => [held, ...frames]);
    if (sizeOf([this.globals, ...own]) <= MOST_ITEMS) return;
    throw new Mistake(
      `Your lists and texts hold over ${figure(MOST_ITEMS)} items. Does a loop keep adding to them?`,
    );
  }

  async sleep(ms: number): Promise<void> {
    this.giveWay();
    await this.around.pause(ms).finally(() => this.takeFloor());
    this.around.stopped.throwIfAborted();
  }

  reach(block: Block, thread: Thread, passes: number): Promise<void> | undefined {
    const { around } = this;
    around.stopped.throwIfAborted();
    around.monitor.light(block.id, [this.globals, ...thread.frames.slice(-1)]);
    return around.hold(passes) ?? this.breathe(thread);
  }

  private breathe({ steps }: Thread): Promise<void> | undefined {
    const isFresh = steps === 0;
    if (!isFresh && Math.abs(steps - this.lookedAtStep) < STEPS_BETWEEN_LOOKS_AT_THE_TIME) return;
    this.lookedAtStep = steps;
    if (performance.now() < this.sliceEnds) return;
    return new Promise((resolve) => setTimeout(resolve)).then(() => {
      this.sliceEnds = performance.now() + SLICE_MS;
    });
  }

  private async takeFloor(): Promise<void> {
    const ahead = this.lastInLine;
    let giveWay = (): void => undefined;
    this.lastInLine = new Promise<void>((resolve) => (giveWay = resolve));
    await ahead;
    this.giveWay = giveWay;
  }
}
