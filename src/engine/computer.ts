import type { Random } from './random.ts';
import type { Seat, Tagged } from './rules.ts';

export const levels = ['easy', 'medium', 'hard', 'best'] as const;
export type Level = (typeof levels)[number];

/** A kind's computer player. It runs in a worker thread and knows only its seat's view. */
export interface Computer<View = object, Action = Tagged> {
  choose(view: View, seat: Seat, level: Level, random: Random): Action;
}

/** One turn of an ended game, as the seat that took it saw the game. */
export interface ReviewedTurn<View = object> {
  seat: Seat;
  before: View;
  after: View;
}

/** Says what was best at a turn. It runs in a worker thread, and its verdicts are stored as JSON. */
export interface Reviewer<View = object, Verdict = object> {
  /** A search that outlasts the budget gives a verdict with `solved: false`, and is tried again. */
  judge(turn: ReviewedTurn<View>, budgetMs?: number): Verdict;
}

export function ranOutOfTime(verdict: object): boolean {
  return 'solved' in verdict && verdict.solved === false;
}
