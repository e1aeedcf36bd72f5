import type { Writable } from 'node:stream';
import { Problem } from '../protocol/problem.ts';
import { boundedCache } from '../store/bounded-cache.ts';

/** At most `most` of something in each window of time, counted apart for each key. */
export class Limit {
  private readonly windows = boundedCache<{ ends: number; count: number }>(50_000);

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
    this.check(key);
    this.count(key);
  }

  /** For something that has happened already, and so cannot be refused. */
  count(key: string): void {
    const [window, now] = [this.windows.peek(key), this.now()];
    if (window && window.ends > now) window.count += 1;
    else this.windows.set(key, { ends: now + this.windowMs, count: 1 });
  }
}

/** At most `most` streams open at once, counted apart for each key. */
export class Cap {
  /** For each key, its streams and the connection that each is on. */
  private readonly open = new Map<string, Map<Writable, Writable>>();

  constructor(
    private readonly most: number,
    private readonly description: string,
  ) {}

  /** Counts the stream until it closes. Throws if the key has no room. */
  hold(key: string, stream: Writable, connection: Writable): void {
    const streams = this.open.get(key) ?? new Map<Writable, Writable>();
    if (streams.size >= this.most) {
      // A response that is queued behind another does not close with its connection.
      for (const [each, { destroyed }] of streams) if (destroyed) streams.delete(each);
    }
    if (streams.size >= this.most) {
      const detail = `The limit is ${this.most} ${this.description}. Close one, or wait for one to end.`;
      throw new Problem(429, 'too-many-open', detail, 1);
    }
    this.open.set(key, streams.set(stream, connection));
    stream.once('close', () => {
      if (streams.delete(stream) && streams.size === 0) this.open.delete(key);
    });
  }
}

const LONGEST_DELAY_MS = 5000;

/** Spaces out what cannot be refused: a second's worth goes at once, and the rest wait in turn. */
export class Throttle {
  /** For each key, when all that it has sent would be done at the steady rate. */
  private readonly busyUntil = boundedCache<number>(50_000);

  constructor(private readonly perSecond: number) {}

  /** Counts one more, and returns the ms for which to hold it. */
  delayFor(key: string, now = performance.now()): number {
    const ahead = Math.max(0, (this.busyUntil.get(key) ?? 0) - now) + 1000 / this.perSecond;
    const delay = Math.min(ahead - 1000, LONGEST_DELAY_MS);
    this.busyUntil.set(key, now + 1000 + delay);
    return Math.max(0, delay);
  }
}

export type Limits = Record<
  | 'requests'
  | 'surplusFrames'
  | 'logins'
  | 'failedLogins'
  | 'signUps'
  | 'wrongCodes'
  | 'newGuests'
  | 'newGames'
  | 'projectSaves'
  | 'projectUploads'
  | 'anonymousGames',
  Limit
> &
  Record<'openRequests' | 'sockets', Cap> &
  Record<'refusals' | 'anonymousPosts', Throttle>;

export function makeLimits(now: () => number, enforced: boolean): Limits {
  const limit = (most: number, windowMs: number, description: string): Limit =>
    new Limit(enforced ? most : Infinity, windowMs, description, now);
  const cap = (most: number, description: string): Cap =>
    new Cap(enforced ? most : Infinity, description);
  return {
    requests: limit(200, 1000, 'requests a second for one user'),
    surplusFrames: limit(2000, 1000, 'frames a second beyond those'),
    logins: limit(30, 60_000, 'logins a minute for one username'),
    failedLogins: limit(10, 60_000, 'failed logins a minute for one username'),
    signUps: limit(120, 60_000, 'sign-ups a minute from one address'),
    wrongCodes: limit(60, 60_000, 'wrong codes a minute from one address'),
    newGuests: limit(300, 60_000, 'new guests a minute from one address'),
    newGames: limit(10_000, 3_600_000, 'new games an hour for one user'),
    projectSaves: limit(300, 60_000, 'saves of projects a minute for one user'),
    projectUploads: limit(30, 60_000, 'uploads of projects a minute for one user'),
    anonymousGames: limit(600, 60_000, 'games a minute without a login from one address'),
    openRequests: cap(250, 'requests and long polls open at once for one user'),
    sockets: cap(50, 'sockets open at once for one user'),
    refusals: new Throttle(enforced ? 200 : Infinity),
    anonymousPosts: new Throttle(enforced ? 200 : Infinity),
  };
}
