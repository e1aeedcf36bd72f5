import { itemAt } from './lists.ts';
import type { Seat } from './rules.ts';

/** Both in seconds. */
export interface TimeControl {
  seconds: number;
  increment: number;
}

/** A seat spends its allowance until it has taken a turn, and its bank from then on. In ms. */
interface Dial {
  bank: number;
  allowance: number | null;
}

/** The wait for a tournament game's players, during which no dial runs. */
export interface Call {
  since: number;
  until: number;
  /** The absent seats whose players have seen the game on the tournament's page. */
  near: Seat[];
  resigned: Seat[];
}

/** The dials as they stood at `since`. */
export interface Clock extends TimeControl {
  dials: Dial[];
  running: Seat[];
  since: number;
  call?: Call;
  /** While the game cannot be played. Neither a dial nor the call runs. */
  paused?: true;
}

/** The deadline of a paused clock, by which its game can be found again. */
export const NEVER = Number.MAX_SAFE_INTEGER;

export function makeClock(control: TimeControl, seats: number, allowanceSeconds: number): Clock {
  const { seconds, increment } = control;
  const dial = { bank: seconds * 1000, allowance: Math.max(seconds, allowanceSeconds) * 1000 };
  return { seconds, increment, dials: Array<Dial>(seats).fill(dial), running: [], since: 0 };
}

/** The same clock with the time up to `now` charged to the running seats. */
export function readClock(clock: Clock, now: number): Clock {
  if (clock.paused) return clock;
  const elapsed = Math.max(0, now - clock.since);
  const dials = clock.dials.map((dial, seat) => {
    if (!clock.running.includes(seat)) return dial;
    const left = Math.max(0, timeLeft(dial) - elapsed);
    return dial.allowance === null ? { ...dial, bank: left } : { ...dial, allowance: left };
  });
  return { ...clock, dials, since: now };
}

/** Credits the seats that have just taken a turn, and starts the clocks of those in `running`. */
export function pressClock(clock: Clock, now: number, movers: Seat[], running: Seat[]): Clock {
  const dials = readClock(clock, now).dials.map((dial, seat) => {
    if (!movers.includes(seat)) return dial;
    const earned = dial.allowance === null ? clock.increment * 1000 : 0;
    return { bank: dial.bank + earned, allowance: null };
  });
  return { ...clock, dials, running, since: now, paused: undefined };
}

/** If time has run out by `now`, it was for want of a game to play, so that turn is not charged. */
export function pauseClock(clock: Clock, now: number): Clock {
  const isOverdue = now >= (deadlineOf(clock) ?? NEVER);
  return { ...(isOverdue ? clock : readClock(clock, now)), running: [], paused: true };
}

export function resumeClock(clock: Clock, now: number, running: Seat[]): Clock {
  const { call } = clock;
  const pause = now - clock.since;
  const later = call && { ...call, since: call.since + pause, until: call.until + pause };
  return { ...pressClock(clock, now, [], running), call: later };
}

/** When the call runs out or the first flag falls, or `null` while the clock is stopped. */
export function deadlineOf(clock: Clock): number | null {
  if (clock.paused) return NEVER;
  if (clock.running.length === 0) return clock.call?.until ?? null;
  return Math.min(...clock.running.map((seat) => flagFall(clock, seat)));
}

/** The seats that ran out of time first, if any has by `now`. */
export function flaggedSeats(clock: Clock, now: number): Seat[] {
  const deadline = deadlineOf(clock);
  if (deadline === null || now < deadline) return [];
  return clock.running.filter((seat) => flagFall(clock, seat) === deadline);
}

function flagFall(clock: Clock, seat: Seat): number {
  return clock.since + timeLeft(itemAt(clock.dials, seat));
}

function timeLeft(dial: Dial): number {
  return dial.allowance ?? dial.bank;
}
