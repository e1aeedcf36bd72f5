import { LRUCache } from 'lru-cache';
import { Problem } from '../shapes/problem.ts';

/** At most `most` of something in each window of time, counted apart for each key. */
export class Limit {
  private readonly windows = new LRUCache<string, { ends: number; count: number }>({ max: 50_000 });

  constructor(
    private readonly most: number,
    private readonly windowMs: number,
    private readonly description: string,
    private readonly now: () => number,
  ) {}

  /** Throws if the key has nothing left. */
  check(key: string): void {
    const window = this.windows.get(key);
    const msLeft = window ? window.ends - this.now() : 0;
    if (!window || msLeft <= 0 || window.count < this.most) return;
    const seconds = Math.ceil(msLeft / 1000);
    const detail = `The limit is ${this.most} ${this.description}. Try again in ${seconds} s.`;
    throw new Problem(429, 'too-fast', detail, seconds);
  }

  spend(key: string): void {
    const [window, now] = [this.windows.peek(key), this.now()];
    if (!window || window.ends <= now)
      this.windows.set(key, { ends: now + this.windowMs, count: 1 });
    else if (window.count < this.most) window.count += 1;
    else this.check(key);
  }
}

export type Limits = Record<'requests' | 'failedLogins' | 'signUps' | 'anonymousHunts', Limit>;

export function makeLimits(now: () => number, enforced: boolean): Limits {
  const limit = (most: number, windowMs: number, description: string): Limit =>
    new Limit(enforced ? most : Infinity, windowMs, description, now);
  return {
    requests: limit(200, 1000, 'requests a second for one user'),
    failedLogins: limit(10, 60_000, 'failed logins a minute for one username'),
    signUps: limit(120, 60_000, 'sign-ups a minute from one address'),
    anonymousHunts: limit(600, 60_000, 'anonymous Treasure Hunts a minute from one address'),
  };
}
