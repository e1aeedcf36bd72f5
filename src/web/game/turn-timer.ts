import type { Seen } from '../../engine/history.ts';
import type { Seat } from '../../engine/rules.ts';
import { dialText } from './dial.ts';

export interface TimedTurn {
  /** Whose it was, if that is known. */
  seat: Seat | undefined;
  /** How long it took, if that can be told. */
  ms?: number;
}

/**
 * Tells how long each turn took. It is given only the events that its viewer was sent, so the time
 * of a hidden one cannot show through.
 */
export class TurnTimer {
  /** When the wait for the next turn began, once the game is under way. */
  private since?: string;
  /** Each awaited seat's own wait, if the board can tell who is awaited. */
  private waits?: Map<Seat | undefined, string>;
  /** The events of the latest time, and the time before it. */
  private latest: { at: string; before: string; turns: TimedTurn[] };

  constructor(createdAt: string, awaiting?: Seat[]) {
    this.latest = { at: createdAt, before: createdAt, turns: [] };
    this.waits = awaiting && new Map(awaiting.map((seat) => [seat, createdAt]));
  }

  /** Sets `ms` in the turns that the event shows. `awaiting` is as the event leaves it. */
  time({ type, at }: Seen, turns: TimedTurn[], awaiting?: Seat[]): void {
    if (at !== this.latest.at) this.latest = { at, before: this.latest.at, turns: [] };
    const { waits, latest } = this;
    for (const turn of turns) {
      // What comes before a first turn, such as placing ships, is no part of it.
      const since = waits ? waits.get(turn.seat) : (this.since ?? latest.before);
      const ms = Date.parse(at) - Date.parse(since ?? '');
      if (ms >= 0) turn.ms = ms;
    }
    if (turns.length > 0 || type === 'seated' || type === 'timed-out') this.since = at;
    if (!awaiting) return;

    // Turns that show at one moment were chosen in secret, and so was when.
    if (latest.turns.push(...turns) > 1) for (const turn of latest.turns) delete turn.ms;
    const waitsOn = (seat: Seat): boolean =>
      type !== 'seated' && !turns.some((turn) => turn.seat === seat);
    this.waits = new Map(awaiting.map((seat) => [seat, (waitsOn(seat) && waits?.get(seat)) || at]));
  }
}

/** Such as "12 ms", "4.2 s" or "2:59". */
export function durationText(ms: number): string {
  if (ms < 1000) return `${ms} ms`;
  return ms < 60_000 ? `${(Math.floor(ms / 100) / 10).toFixed(1)} s` : dialText(ms);
}
