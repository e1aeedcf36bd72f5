import type { Time } from '../../src/play/time.ts';

/** A clock that moves only when a test moves it. */
export class ManualTime implements Time {
  private time = Date.parse('2026-01-05T09:30:00.000Z');
  private readonly jobs = new Set<{ ms: number; due: number; run: () => Promise<void> }>();

  now = () => this.time;

  every = (ms: number, run: () => Promise<void>) => {
    const job = { ms, due: this.time + ms, run };
    this.jobs.add(job);
    return async () => void this.jobs.delete(job);
  };

  /** Time passes with the server up: its chores run, every few seconds. */
  async pass(ms: number) {
    for (const end = this.time + ms; this.time < end;) {
      this.time = Math.min(end, this.time + 4000);
      for (const job of [...this.jobs].filter(({ due }) => due <= this.time)) {
        job.due = this.time + job.ms;
        await job.run();
      }
    }
  }

  /** Time passes with nothing running. */
  jump(ms: number) {
    this.time += ms;
  }
}
