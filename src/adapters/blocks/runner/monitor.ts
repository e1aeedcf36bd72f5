import type { Progress } from './protocol.ts';
import { show, type Value } from './values.ts';

const REPORT_EVERY_MS = 50;
const MOST_LINES = 100;
const MOST_VARIABLES = 100;
const LONGEST_VALUE = 200;
/** Each is a bubble, which takes the page a while to place, and covers the blocks. */
const MOST_REFUSALS = 5;

/** Gathers what a program does, and tells the page a few times a second. */
export class Monitor {
  private lit: string | null = null;
  private scopes: Map<string, Value>[] = [];
  private said: string[] = [];
  private readonly refusals = new Map<string | null, string>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly tell: (progress: Progress) => void) {}

  /** `scopes` hold the variables to show, and a later one hides an earlier one's. */
  light(blockId: string | null, scopes = this.scopes): void {
    [this.lit, this.scopes] = [blockId, scopes];
    this.schedule();
  }

  say(line: string): void {
    if (this.said.push(line) > MOST_LINES) this.said.shift();
    this.schedule();
  }

  /** `null` withdraws the block's last refusal. */
  refuse(blockId: string | null, message: string | null): void {
    if (message === null) this.refusals.delete(blockId);
    else this.refusals.set(blockId, message);
    this.schedule();
  }

  withdrawRefusals(): void {
    this.refusals.clear();
    this.schedule();
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const visible = [...new Map(this.scopes.flatMap((scope) => [...scope]))];
    this.tell({
      type: 'progress',
      lit: this.lit,
      variables: visible.slice(0, MOST_VARIABLES).map(([name, value]) => ({
        name: name.slice(0, LONGEST_VALUE),
        value: show(value, LONGEST_VALUE),
      })),
      said: this.said.splice(0),
      refusals: [...this.refusals]
        .slice(-MOST_REFUSALS)
        .map(([blockId, message]) => ({ blockId, message })),
    });
  }

  private schedule(): void {
    this.timer ??= setTimeout(() => this.flush(), REPORT_EVERY_MS);
  }
}
