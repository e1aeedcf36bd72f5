import { sum } from '../engine/lists.ts';
import { Pace, type Timing } from './pace.ts';
import { isAtStake, isOffer, type Seated, timePerTurn } from './urgency.ts';

/** The share of the bot's time that its timed games may need between them. */
const MOST_LOAD = 0.8;
/** Games that need less than this, such as those that last for days, hold no other back. */
const IDLE_LOAD = 0.1;
/** Enough at once to show whether the bot overlaps them, and soon over if it does not. */
const HANDFUL = 16;
/** A tournament game may come at any moment, and must not find a long queue. */
const LONGEST_BACKLOG_MS = 5000;

/** What becomes of an answer. A `late` one is for a game that no longer awaits the bot. */
export type Fate = 'send' | 'too-slow' | 'late';

interface HeldAnswer {
  game: Seated;
  timing: Timing | null;
  settle: (fate: Fate) => void;
}

/**
 * Which games a bot is asked about now, and which it begins. Thinking about an offer binds it to
 * nothing, so the answer is held until there is room for the game.
 */
export class Agenda {
  private readonly pace = new Pace();
  /** The games that it could lose on time, whether or not they await it just now. */
  private readonly atStake = new Map<string, Seated>();
  private readonly held = new Set<HeldAnswer>();
  private readonly tooSlowFor = new Set<string>();

  /** `wake` is called when an answer is held, and so `admit` is due. */
  constructor(private readonly wake: () => void) {}

  get hasStakes(): boolean {
    return this.atStake.size > 0;
  }

  /** Takes in the games that await the bot. */
  note(awaiting: Seated[]): void {
    for (const game of awaiting) if (isAtStake(game)) this.atStake.set(game.id, game);
    const ids = new Set(awaiting.map(({ id }) => id));
    for (const id of this.tooSlowFor) if (!ids.has(id)) this.tooSlowFor.delete(id);
    for (const answer of this.held) if (!ids.has(answer.game.id)) this.release(answer, 'late');
  }

  /** Takes in all of its games that are in play. */
  review(playing: Seated[]): void {
    const kept = playing.filter((game) => isAtStake(game) || this.atStake.has(game.id));
    this.atStake.clear();
    for (const game of kept) this.atStake.set(game.id, game);
  }

  forget(id: string): void {
    this.atStake.delete(id);
  }

  /** A game that can wait is not put in the way of one that cannot. */
  mayAsk(game: Seated): boolean {
    const { pace } = this;
    if (game.attemptId) return true;
    const others = this.othersThan(game);
    // Anyone can enter a bot in a quick tournament, which must not cost its owner their marks.
    const attempt = others.find(({ attemptId }) => attemptId);
    if (attempt && pace.backlog() + 2 * pace.cost() > timePerTurn(attempt) / 4) return false;
    const tightest = Math.min(...others.map((other) => timePerTurn(other)));
    if (isAtStake(game) && timePerTurn(game) <= 2 * tightest) return true;
    if (pace.backlog() + 2 * pace.cost() > tightest) return false;
    if (!isOffer(game)) return pace.out < HANDFUL || pace.backlog() < LONGEST_BACKLOG_MS;
    if (this.tooSlowFor.has(game.id) || pace.isStarting(LONGEST_BACKLOG_MS)) return false;
    return pace.out + this.held.size < HANDFUL;
  }

  async ask<T>(game: Seated, choose: () => T | Promise<T>): Promise<[T, Fate]> {
    if (isOffer(game)) this.forget(game.id);
    const [answer, timing] = await this.pace.time(game.turns < game.seats.length, choose);
    if (!isOffer(game)) return [answer, 'send'];
    const fate = new Promise<Fate>((settle) => this.held.add({ game, timing, settle }));
    this.wake();
    return [answer, await fate];
  }

  /** Lets the held answers go for which there is room, oldest first. */
  admit(): void {
    for (const answer of this.held) {
      const { game, timing } = answer;
      if (timing && this.pace.alone(timing) > timePerTurn(game, 0.5)) {
        this.tooSlowFor.add(game.id);
        this.release(answer, 'too-slow');
      } else if (this.hasRoomFor(game)) {
        this.atStake.set(game.id, game);
        this.release(answer, 'send');
      }
    }
  }

  private hasRoomFor(game: Seated): boolean {
    if (this.pace.backlog() > timePerTurn(game)) return false;
    const cost = this.pace.cost();
    const load = sum(this.othersThan(game).map((other) => cost / timePerTurn(other)));
    const own = cost / timePerTurn(game);
    return load < IDLE_LOAD || load + own <= MOST_LOAD;
  }

  private othersThan({ id }: Seated): Seated[] {
    return [...this.atStake.values()].filter((other) => other.id !== id);
  }

  private release(answer: HeldAnswer, fate: Fate): void {
    this.held.delete(answer);
    answer.settle(fate);
  }
}
