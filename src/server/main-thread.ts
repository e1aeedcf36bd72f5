import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { boundedCache } from '../store/bounded-cache.ts';
import { Queues } from '../store/queues.ts';

/** How far ahead of their share a user may be, so that cheap work never waits for a timer. */
const CREDIT_MS = 20;
/** Work that takes longer is waiting for something, and must not hold up its user's other work. */
const LONGEST_SLOT_MS = 500;

/**
 * Shares the main thread between users. A user's work runs one piece at a time, and is followed by
 * a rest in proportion to the time that it took. So a dear request delays only its own sender.
 */
export class MainThread {
  private readonly queues = new Queues();
  private readonly restingUntil = boundedCache<number>(50_000);
  private openSlots = 0;
  private lastActive = 0;
  private usedByEach = 0;

  /** `share` is the most of the thread that one user gets, from 0 to 1. */
  constructor(private readonly share: number) {}

  async run<T>(user: string, work: () => Promise<T>): Promise<T> {
    const leave = await this.enter(user);
    try {
      return await work();
    } finally {
      leave();
    }
  }

  /** Waits for the user's slot. The time until the returned function is called is theirs. */
  async enter(user: string): Promise<() => void> {
    await this.queues.join(user);
    const restMs = (this.restingUntil.get(user) ?? 0) - performance.now() - CREDIT_MS;
    if (restMs > 0) await sleep(restMs);

    const before = this.meter(1);
    let isOpen = true;
    const leave = (): void => {
      if (!isOpen) return;
      isOpen = false;
      clearTimeout(timer);
      this.charge(user, Math.min(this.meter(-1) - before, LONGEST_SLOT_MS));
      this.queues.leave(user);
    };
    const timer = setTimeout(leave, LONGEST_SLOT_MS);
    return leave;
  }

  private charge(user: string, ms: number): void {
    const from = Math.max(performance.now() - ms, this.restingUntil.get(user) ?? 0);
    this.restingUntil.set(user, from + ms / this.share);
  }

  /** Opens or closes a slot. Slots that are open together split the time that the thread is busy. */
  private meter(change: 1 | -1): number {
    const { active } = performance.eventLoopUtilization();
    if (this.openSlots > 0) this.usedByEach += (active - this.lastActive) / this.openSlots;
    this.lastActive = active;
    this.openSlots += change;
    return this.usedByEach;
  }
}
