/** Runs the tasks that share a key one at a time, in the order that they came. */
export class Queues {
  private readonly queues = new Map<string, { last: Promise<void>; length: number }>();

  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const found = this.queues.get(key);
    const result = found ? found.last.then(task) : task();
    const leave = (): void => {
      if (--queue.length === 0) this.queues.delete(key);
    };
    const last = result.then(leave, leave);
    const queue = found ?? { last, length: 0 };
    queue.last = last;
    queue.length += 1;
    this.queues.set(key, queue);
    return result;
  }

  /** How many tasks are running or waiting. */
  length(key: string): number {
    return this.queues.get(key)?.length ?? 0;
  }
}
