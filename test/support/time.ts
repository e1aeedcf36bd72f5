import type { Time } from '../../src/play/time.ts';

/** A clock that moves only when a test moves it. */
export class ManualTime implements Time {
  private origin = Date.parse('2026-01-05T09:30:00.000Z');
  private elapsed = 0;
  private awake = 0;
  private readonly jobs = new Set<{ ms: number; due: number; run: () => Promise<void> }>();

  now = () => this.origin + this.elapsed;
  steady = () => this.elapsed;

  every = (ms: number, run: () => Promise<void>) => {
    const job = { ms, due: this.elapsed + ms, run };
    this.jobs.add(job);
    return async () => void this.jobs.delete(job);
  };

  /** Nothing holds it: what holds the real one takes real time, and is tested with real time. */
  stopwatch = () => {
    const start = this.awake;
    let end: number | undefined;
    return { read: () => (end ?? this.awake) - start, stop: () => void (end ??= this.awake) };
  };

  /** Time passes with the server up: its chores run, every few seconds. */
  async pass(ms: number) {
    for (const end = this.elapsed + ms; this.elapsed < end;) {
      this.slip(Math.min(end - this.elapsed, 4000));
      for (const job of [...this.jobs].filter(({ due }) => due <= this.elapsed)) {
        job.due = this.elapsed + job.ms;
        await job.run();
      }
    }
  }

  /** Time passes with the server up, but no chore has noticed yet. */
  slip(ms: number) {
    this.elapsed += ms;
    this.awake += ms;
  }

  /** Time passes with nothing running. */
  jump(ms: number) {
    this.elapsed += ms;
  }

  /** No time passes, but the host's clock is set forwards or back. */
  setClockBy(ms: number) {
    this.origin += ms;
  }
}
