interface Job {
  controller: AbortController;
  askedAgain: boolean;
  done: Promise<void>;
}

/** Background work, at most one job for each key. */
export class Jobs {
  private readonly running = new Map<string, Job>();
  private closed = false;

  constructor(private readonly report: (error: unknown) => void) {}

  /** If the key's job is running, it runs once more, since it may have looked too early. */
  start(key: string, work: (signal: AbortSignal) => Promise<unknown>): void {
    const current = this.running.get(key);
    if (current) current.askedAgain = true;
    if (current || this.closed) return;

    const controller = new AbortController();
    const done = work(controller.signal)
      .catch((error: unknown) => {
        if (!controller.signal.aborted) this.report(error);
      })
      .then(() => {
        this.running.delete(key);
        if (job.askedAgain) this.start(key, work);
      });
    const job: Job = { controller, askedAgain: false, done };
    this.running.set(key, job);
  }

  has(key: string): boolean {
    return this.running.has(key);
  }

  stop(key: string): void {
    this.running.get(key)?.controller.abort();
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const key of this.running.keys()) this.stop(key);
    await Promise.all([...this.running.values()].map(({ done }) => done));
  }
}
