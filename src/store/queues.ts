/** Runs the tasks that share a key one at a time, in the order that they came. */
export class Queues {
  /** For each key with a task running, those that wait for it. */
  private readonly lines = new Map<string, (() => void)[]>();

  async run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const turn = this.join(key);
    if (turn) await turn;
    try {
      return await task();
    } finally {
      this.leave(key);
    }
  }

  /** Gives a promise to wait for, unless the key is free. Either way the caller must `leave`. */
  join(key: string): Promise<void> | undefined {
    const line = this.lines.get(key);
    if (line) return new Promise((resolve) => line.push(resolve));
    this.lines.set(key, []);
    return undefined;
  }

  leave(key: string): void {
    const next = this.lines.get(key)?.shift();
    if (next) next();
    else this.lines.delete(key);
  }

  /** How many tasks are running or waiting. */
  length(key: string): number {
    const line = this.lines.get(key);
    return line ? 1 + line.length : 0;
  }
}
