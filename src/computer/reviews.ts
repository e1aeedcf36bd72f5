import { LRUCache } from 'lru-cache';
import { ranOutOfTime } from '../engine/computer.ts';
import type { Kinds } from '../play/kinds.ts';
import { refused, unknownGame } from '../protocol/problem.ts';
import type { Review } from '../protocol/review.ts';
import type { Database } from '../store/database.ts';
import type { GameRecord } from '../store/game-record.ts';
import { findGame } from '../store/games.ts';
import { isId } from '../store/ids.ts';
import type { WaitOptions } from '../store/notices.ts';
import { firstJudgedTurn, type Judged, readVerdicts } from '../store/reviews.ts';
import { Jobs } from './jobs.ts';
import { Judge, type Wish } from './judge.ts';

const MOST_VERDICTS = 200;
const MOST_REVIEWS_GOING = 20;

/**
 * Says what was best at each turn of an ended game. A verdict is worked out once and stored, except
 * that one which ran out of time is tried again for the next reader, who waits for it in its place.
 */
export class Reviews {
  private readonly jobs: Jobs;
  private readonly judge: Judge;
  /** Work on a review pauses when nobody has asked for it for a while. */
  private readonly wishes = new LRUCache<string, Wish>({ max: 10_000, ttl: 120_000 });
  /** Who began each review that is going. */
  private readonly begunBy = new Map<string, string>();

  constructor(
    private readonly database: Database,
    kinds: Kinds,
    report: (error: unknown) => void,
  ) {
    this.jobs = new Jobs(report);
    this.judge = new Judge(database, kinds, report);
  }

  /** Holds on until there are verdicts beyond the `after` that the caller has, if any are to come. */
  review(id: string, userId: string, after: number, waitOptions: WaitOptions): Promise<Review> {
    return this.database.notices.waitFor(
      ['review', id],
      waitOptions,
      () => this.look(id, userId, after),
      ({ verdicts, turns }) => verdicts.length > 0 || after === turns,
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.jobs.close(), this.judge.close()]);
  }

  private async look(id: string, userId: string, after: number): Promise<Review> {
    const { sql } = this.database;
    const game = isId(id) ? await findGame(sql, id) : undefined;
    if (!game) throw unknownGame();
    const { result, turns } = game;
    if (!result) throw refused('game-not-over', 'A game is reviewed only once it has ended');
    if (after > turns) {
      throw refused('cursor-past-end', `after is ${after}, but the game has ${turns} turns`);
    }

    const tried = new Set(this.wishes.get(id)?.tried);
    const stored = await readVerdicts(sql, id, turns - after, MOST_VERDICTS);
    const again = stored.filter((verdict) => ranOutOfTime(verdict) && !tried.has(verdict.turn));
    const verdicts = stored.filter(({ turn }) => turn > (again[0]?.turn ?? 0));
    const cursor = after + verdicts.length;

    const isWhole = ((await firstJudgedTurn(sql, id)) ?? turns + 1) === 1;
    if (cursor === turns) this.wishes.get(id)?.tried.clear();
    else if (again.length > 0 || !isWhole || verdicts.length === 0) {
      if (this.hasRoomFor(id, userId)) this.begin(game, userId, again);
      else if (verdicts.length === 0) throw tooManyReviews();
    }
    return { verdicts, cursor, turns };
  }

  private hasRoomFor(id: string, userId: string): boolean {
    if (this.begunBy.has(id)) return true;
    return [...this.begunBy.values()].filter((each) => each === userId).length < MOST_REVIEWS_GOING;
  }

  /** Or keeps it going. */
  private begin(game: GameRecord, userId: string, again: Judged[]): void {
    const { id } = game;
    const wish = this.wishes.get(id) ?? { userId, again: new Set(), tried: new Set() };
    wish.userId = userId;
    for (const { turn } of again) if (!wish.tried.has(turn)) wish.again.add(turn);
    this.wishes.set(id, wish);

    this.jobs.start(id, async (signal) => {
      this.begunBy.set(id, userId);
      try {
        await this.judge.work(game, () => this.wishes.get(id), signal);
      } finally {
        this.begunBy.delete(id);
      }
      // If the game was deleted, its readers should hear so.
      this.database.notices.deliver({ topic: 'review', key: id });
    });
  }
}

function tooManyReviews(): Error {
  const detail = `The limit is ${MOST_REVIEWS_GOING} reviews going for one user. Ask again when one has finished.`;
  return refused('too-many-reviews', detail);
}
