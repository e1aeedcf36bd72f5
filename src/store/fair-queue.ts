interface Line {
  running: number;
  /** What starts each waiting task, oldest first, and its rank. */
  waiting: Map<() => void, number>;
}

/**
 * Runs a few tasks at once, and keys take turns: however many tasks one key has waiting, another's
 * first starts as soon as one ends. A key's own tasks start by lowest rank, and then oldest first.
 */
export class FairQueue {
  /** In order of turn. A key goes to the back when a task of its ends. */
  private readonly lines = new Map<string, Line>();
  private running = 0;

  constructor(
    private readonly atOnce: number,
    private readonly atOnceForOneKey: number = atOnce,
  ) {}

  /** The signal takes a task that still waits out of the queue, and rejects with its reason. */
  async run<T>(key: string, task: () => Promise<T>, signal?: AbortSignal, rank = 0): Promise<T> {
    signal?.throwIfAborted();
    const line = this.lines.get(key) ?? { running: 0, waiting: new Map() };
    this.lines.set(key, line);
    const started = await this.waitIn(line, rank, signal);
    try {
      signal?.throwIfAborted();
      return await task();
    } finally {
      if (started) {
        this.running--;
        line.running--;
        this.lines.delete(key);
        this.lines.set(key, line);
      }
      if (this.length(key) === 0) this.lines.delete(key);
      this.startNext();
    }
  }

  /** How many of a key's tasks are running or waiting. */
  length(key: string): number {
    const line = this.lines.get(key);
    return line ? line.running + line.waiting.size : 0;
  }

  /** Gives `true` when the task's turn has come, or `false` if the signal came first. */
  private waitIn(line: Line, rank: number, signal: AbortSignal | undefined): Promise<boolean> {
    return new Promise((resolve) => {
      const start = (): void => {
        signal?.removeEventListener('abort', leave);
        resolve(true);
      };
      const leave = (): void => {
        line.waiting.delete(start);
        resolve(false);
      };
      signal?.addEventListener('abort', leave, { once: true });
      line.waiting.set(start, rank);
      this.startNext();
    });
  }

  /** Of the keys with the fewest tasks running, the first in turn. */
  private startNext(): void {
    if (this.running === this.atOnce) return;
    let next: Line | undefined;
    for (const line of this.lines.values()) {
      const fewest = next?.running ?? this.atOnceForOneKey;
      if (line.waiting.size > 0 && line.running < fewest) next = line;
    }
    if (!next) return;
    const [start] = [...next.waiting].reduce((first, other) =>
      other[1] < first[1] ? other : first,
    );
    next.waiting.delete(start);
    next.running++;
    this.running++;
    start();
  }
}
