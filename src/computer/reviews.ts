import { ranOutOfTime } from '../engine/computer.ts';
import { hasReview } from '../play/computer-of.ts';
import type { HostedKind, Kinds } from '../play/kinds.ts';
import { refused, unknownGame } from '../protocol/problem.ts';
import type { Review } from '../protocol/review.ts';
import { boundedCache } from '../store/bounded-cache.ts';
import type { Database } from '../store/database.ts';
import type { GameRecord } from '../store/game-record.ts';
import { findGame } from '../store/games.ts';
import { isId } from '../store/ids.ts';
import type { WaitOptions } from '../store/notices.ts';
import { firstJudgedTurn, type Judged, readVerdicts } from '../store/reviews.ts';
import { Jobs } from './jobs.ts';
import { ReviewRunner, type ReviewRequest } from './review-runner.ts';
import { TaskFailed } from './threads.ts';

const MOST_VERDICTS = 200;
const MOST_REVIEWS_GOING = 20;

/**
 * Says what was best at each turn of an ended game. A verdict is worked out once and stored, except
 * that one which ran out of time is tried again for the next reader, who waits for it in its place.
 */
export class Reviews {
  private readonly jobs: Jobs;
  private readonly runner: ReviewRunner;
  /** Work on a review pauses when nobody has asked for it for a while. */
  private readonly requests = boundedCache<ReviewRequest>(10_000, { ttl: 120_000 });
  /** Who began each review that is going. */
  private readonly startedBy = new Map<string, string>();
  /** Games whose reviewer threw or hung. It is not run for them again for a while. */
  private readonly failed = boundedCache<true>(10_000, { ttl: 600_000 });

  constructor(
    private readonly database: Database,
    private readonly kinds: Kinds,
    private readonly report: (error: unknown) => void,
  ) {
    this.jobs = new Jobs(report);
    this.runner = new ReviewRunner(database, kinds, report);
  }

  /** Holds on until there are verdicts beyond the `after` that the caller has, if any are to come. */
  review(id: string, userId: string, after: number, waitOptions: WaitOptions): Promise<Review> {
    return this.database.notices.waitFor(
      ['review', id],
      waitOptions,
      () => this.read(id, userId, after),
      ({ verdicts, turns }) => verdicts.length > 0 || after === turns,
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.jobs.close(), this.runner.close()]);
  }

  private async read(id: string, userId: string, after: number): Promise<Review> {
    const { sql } = this.database;
    const game = isId(id) ? await findGame(sql, id) : undefined;
    if (!game) throw unknownGame();
    const { result, turns } = game;
    checkHasReviewer(this.kinds.of(game), game);
    if (!result) throw refused('game-not-over', 'A game is reviewed only once it has ended');
    if (after > turns) {
      throw refused('cursor-past-end', `after is ${after}, but the game has ${turns} turns`);
    }

    const tried = new Set(this.requests.get(id)?.tried);
    const stored = await readVerdicts(sql, id, turns - after, MOST_VERDICTS);
    const again = stored.filter((verdict) => ranOutOfTime(verdict) && !tried.has(verdict.turn));
    const verdicts = stored.filter(({ turn }) => turn > (again[0]?.turn ?? 0));
    const cursor = after + verdicts.length;

    const isWhole = ((await firstJudgedTurn(sql, id)) ?? turns + 1) === 1;
    if (cursor === turns) this.requests.get(id)?.tried.clear();
    else if (again.length > 0 || !isWhole || verdicts.length === 0) {
      const hasFailed = this.failed.has(id);
      if (!hasFailed && this.hasRoomFor(id, userId)) this.start(game, userId, again);
      else if (verdicts.length === 0) throw hasFailed ? reviewFailed() : tooManyReviews();
    }
    return { verdicts, cursor, turns };
  }

  private hasRoomFor(id: string, userId: string): boolean {
    if (this.startedBy.has(id)) return true;
    return (
      [...this.startedBy.values()].filter((each) => each === userId).length < MOST_REVIEWS_GOING
    );
  }

  /** Or keeps it going. */
  private start(game: GameRecord, userId: string, again: Judged[]): void {
    const { id } = game;
    const request = this.requests.get(id) ?? { userId, again: new Set(), tried: new Set() };
    request.userId = userId;
    for (const { turn } of again) if (!request.tried.has(turn)) request.again.add(turn);
    this.requests.set(id, request);

    this.jobs.start(id, async (signal) => {
      if (this.failed.has(id)) return;
      this.startedBy.set(id, userId);
      try {
        await this.runner.run(game, () => this.requests.get(id), signal);
      } catch (cause) {
        if (!(cause instanceof TaskFailed) || signal.aborted) throw cause;
        this.failed.set(id, true);
        this.report(new Error(`The reviewer failed in the ${game.kind} game ${id}`, { cause }));
      } finally {
        this.startedBy.delete(id);
      }
      // If the game was deleted or the reviewer failed, its readers should hear so.
      this.database.notices.deliver({ topic: 'review', key: id });
    });
  }
}

function checkHasReviewer(kind: HostedKind, { options }: GameRecord): void {
  if (hasReview(kind, options)) return;
  const which = kind.hasReviewer ? ' with these options' : '';
  throw refused('no-review', `${kind.title} has no review${which}`);
}

function reviewFailed(): Error {
  return refused('review-failed', "This game's reviewer failed. The server's log says why.");
}

function tooManyReviews(): Error {
  const detail = `The limit is ${MOST_REVIEWS_GOING} reviews going for one user. Ask again when one has finished.`;
  return refused('too-many-reviews', detail);
}
