import { setTimeout as sleep } from 'node:timers/promises';

const MOST_GATHERING_TURNS = 4;
/** A group this large shows that more writes are coming, so the next is worth a short wait. */
const CROWD = 4;
const CROWDED_SPACING_MS = 5;

/** Gathers what is added at about the same time into groups, and commits one group after another. */
export class WriteQueue<Write> {
  private readonly waiting: Write[] = [];
  private draining: Promise<void> | null = null;
  /** When the group that is being written was begun. */
  private begunAt: number | null = null;
  private nextAt = 0;

  /** `commit` must not fail. */
  constructor(private readonly commit: (group: Write[]) => Promise<void>) {}

  add(write: Write): void {
    this.waiting.push(write);
    this.draining ??= this.drain();
  }

  /** How long the present group has taken so far. */
  busyMs(): number {
    return this.begunAt === null ? 0 : performance.now() - this.begunAt;
  }

  /** Resolves once nothing is left to write, or is `null` if that is so already. */
  get drained(): Promise<void> | null {
    return this.draining;
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      await this.gather();
      this.begunAt = performance.now();
      if (this.waiting.length >= CROWD) this.nextAt = this.begunAt + CROWDED_SPACING_MS;
      await this.commit(this.waiting.splice(0));
      this.begunAt = null;
    }
    this.draining = null;
  }

  /** Waits a turn of the event loop, and a few more while each brings new writes. */
  private async gather(): Promise<void> {
    const restMs = this.nextAt - performance.now();
    if (restMs > 0) await sleep(Math.ceil(restMs));
    for (let turn = 0; turn < MOST_GATHERING_TURNS; turn++) {
      const { length } = this.waiting;
      await new Promise(setImmediate);
      if (this.waiting.length === length) return;
    }
  }
}
