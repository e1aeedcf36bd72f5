/** The wall clock and the timers, as a parameter so that tests need not wait. */
export interface Time {
  now: () => number;
  /** Runs a job over and over, never twice at once. Returns the function that stops it. */
  every: (ms: number, job: () => Promise<void>) => () => Promise<void>;
}

export const realTime: Time = {
  now: Date.now,
  every(ms, job) {
    let running: Promise<void> | null = null;
    const timer = setInterval(() => {
      running ??= job().finally(() => (running = null));
    }, ms);
    return async () => {
      clearInterval(timer);
      await running;
    };
  },
};
