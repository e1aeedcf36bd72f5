import { sum } from '../engine/lists.ts';

/** How long an answer took, and how many questions were out when it was asked for, itself included. */
export interface Timing {
  ms: number;
  crowd: number;
}

const REMEMBERED = 30;
/** A first turn may come from a book, so a bot is not taken for quick until it has had later ones. */
const ENOUGH_LATER_TURNS = 10;
const ASSUMED_MS = 250;
/** What a move costs at half the rate that the server allows, which leaves room for other requests. */
const LEAST_MS = 10;

/**
 * How quickly a bot gets through its questions. One that takes them in turn answers the third of
 * three in thrice its usual time, and one that overlaps them answers it as quickly as ever.
 */
export class Pace {
  /** The questions that have been asked and not answered. */
  out = 0;
  private hasAnswered = false;
  private busySince = 0;
  private readonly openings: Timing[] = [];
  private readonly later: Timing[] = [];

  /** Gives no timing while the bot may still have been starting up. */
  async time<T>(isOpening: boolean, ask: () => T | Promise<T>): Promise<[T, Timing | null]> {
    const [askedAt, crowd, counts] = [performance.now(), ++this.out, this.hasAnswered];
    if (crowd === 1) this.busySince = askedAt;
    try {
      const answer = await ask();
      this.hasAnswered = true;
      if (!counts) return [answer, null];
      const timing = { ms: performance.now() - askedAt, crowd };
      const timings = isOpening ? this.openings : this.later;
      if (timings.push(timing) > REMEMBERED) timings.shift();
      return [answer, timing];
    } finally {
      this.out -= 1;
      this.busySince = performance.now();
    }
  }

  /** Whether its very first question has been out for less than `ms`. */
  isStarting(ms: number): boolean {
    return !this.hasAnswered && this.out > 0 && performance.now() - this.busySince < ms;
  }

  /** The ms from one answer to the next, when it is kept busy. */
  cost(): number {
    const lanes = this.lanes();
    const costOf = (timings: Timing[]): number =>
      mean(timings.map(({ ms, crowd }) => ms / Math.max(crowd, lanes)));
    if (this.later.length >= ENOUGH_LATER_TURNS) return Math.max(LEAST_MS, costOf(this.later));
    return Math.max(ASSUMED_MS, costOf(this.openings), costOf(this.later));
  }

  /** The ms that a question asked now would wait behind the others. */
  backlog(): number {
    return Math.max(0, this.out * this.cost() - (performance.now() - this.busySince));
  }

  /** The ms that a move takes with no other in its way: this one's, or the usual if that is less. */
  alone(timing: Timing): number {
    const lanes = this.lanes();
    const own = ({ ms, crowd }: Timing): number => ms * Math.min(1, lanes / crowd);
    return Math.min(own(timing), this.later.length > 0 ? mean(this.later.map(own)) : Infinity);
  }

  /** How many it answers at once. First turns show that for free, since they spend no bank. */
  private lanes(): number {
    const lone = this.openings.findLast(({ crowd }) => crowd === 1);
    const crowded = this.openings.filter(({ crowd }) => crowd > 1).slice(-5);
    if (!lone || crowded.length === 0) return 1;
    const share = Math.max(LEAST_MS, mean(crowded.map(({ ms, crowd }) => ms / crowd)));
    const most = Math.max(...crowded.map(({ crowd }) => crowd));
    return Math.max(1, Math.min(most, Math.floor(lone.ms / share)));
  }
}

function mean(values: number[]): number {
  return values.length > 0 ? sum(values) / values.length : 0;
}
