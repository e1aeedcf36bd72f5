import type { Kind } from '../engine/kind.ts';
import { range } from '../engine/lists.ts';
import { pick, type Random } from '../engine/random.ts';
import type { Context, Outcome, Seat, Status, Tagged } from '../engine/rules.ts';
import { foldEvents } from '../engine/ruling.ts';

export const WON = 1;
export const DRAWN = 0.5;
export const LOST = 0;

/** A playout that has not ended after this many actions counts as a draw. */
const LONGEST_PLAYOUT = 400;
/** Reading the time costs about as much as a simple action. */
const ACTIONS_BETWEEN_TIME_CHECKS = 16;

/** What an ending is worth to each seat. */
export type Rewards = readonly number[];

export type Simulated = Required<Pick<Kind, 'rules' | 'legalActions'>>;

interface Step {
  state: unknown;
  events: Tagged[];
  tookLuck: boolean;
}

export function rewardsOf(outcomes: readonly Outcome[]): Rewards {
  return outcomes.map((outcome) => (outcome === 'won' ? WON : outcome === 'lost' ? LOST : DRAWN));
}

/** Plays imagined games of a kind that hides nothing. Its luck is its own, not the real game's. */
export class Simulator {
  readonly unfinished: Rewards;
  private readonly context: Context;
  private draws = 0;

  constructor(
    private readonly kind: Simulated,
    seats: number,
    private readonly random: Random,
    private readonly deadline: number,
  ) {
    this.unfinished = range(1, seats).map(() => DRAWN);
    this.context = {
      names: range(0, seats - 1).map((seat) => `Seat ${seat}`),
      random: (bound) => {
        this.draws++;
        return random(bound);
      },
    };
  }

  isOutOfTime(): boolean {
    return performance.now() >= this.deadline;
  }

  statusOf(state: unknown): Status {
    return this.kind.rules.status(state);
  }

  actionsOf(state: unknown, seat: Seat): Tagged[] {
    return this.kind.legalActions(this.kind.rules.present(state), seat);
  }

  step(state: unknown, seat: Seat, action: Tagged): Step {
    const { rules } = this.kind;
    const drawsBefore = this.draws;
    const events = rules.decide(state, seat, action, this.context);
    if (!Array.isArray(events)) {
      throw new Error(
        `legalActions gave ${JSON.stringify(action)}, which was refused: ${events.message}`,
      );
    }
    return { state: foldEvents(rules, state, events), events, tookLuck: this.draws > drawsBefore };
  }

  /** Every seat acts at random until the game ends. */
  playOut(from: unknown): Rewards {
    let state = from;
    for (let length = 1; length <= LONGEST_PLAYOUT; length++) {
      const status = this.statusOf(state);
      if ('outcomes' in status) return rewardsOf(status.outcomes);
      if (length % ACTIONS_BETWEEN_TIME_CHECKS === 0 && this.isOutOfTime()) break;
      const seat = pick(status.awaiting, this.random);
      const actions = this.actionsOf(state, seat);
      if (actions.length === 0) break;
      state = this.step(state, seat, pick(actions, this.random)).state;
    }
    return this.unfinished;
  }
}
