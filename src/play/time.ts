/** The clocks and the timers, as a parameter so that tests need not wait. */
export interface Time {
  /** The date, which may be wrong or be set at any moment. It never measures a player's time. */
  now: () => number;
  /** Milliseconds that only ever count up, from an origin that means nothing outside this process. */
  steady: () => number;
  /** Runs a job over and over, never twice at once. Returns the function that stops it. */
  every: (ms: number, job: () => Promise<void>) => () => Promise<void>;
  /** Counts the milliseconds in which this process is awake, and `isHeld` is false. */
  stopwatch: (isHeld: () => boolean) => Stopwatch;
}

export interface Stopwatch {
  read(): number;
  stop(): void;
}

const TICK_MS = 50;
/** A tick that comes any later shows that the process was paused, or too busy to take a move. */
const LONGEST_TICK_MS = 2 * TICK_MS;

export const realTime: Time = {
  now: Date.now,
  steady: () => performance.now(),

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

  stopwatch(isHeld) {
    let counted = 0;
    let since: number | null = performance.now();
    const read = (): number =>
      counted + (since === null ? 0 : Math.min(performance.now() - since, LONGEST_TICK_MS));
    const tick = (held: boolean): void => {
      counted = read();
      since = held ? null : performance.now();
    };
    const timer = setInterval(() => tick(isHeld()), TICK_MS).unref();
    return {
      read,
      stop() {
        clearInterval(timer);
        tick(true);
      },
    };
  },
};
