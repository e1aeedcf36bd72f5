import { LRUCache } from 'lru-cache';
import type { Game } from '../play/game.ts';
import type { Ledger } from '../play/ledger.ts';
import { unlessDeleted } from '../play/referee.ts';
import { refused } from '../shapes/problem.ts';
import type { Review } from '../shapes/review.ts';
import type { Database } from '../store/database.ts';
import type { Patience } from '../store/notices.ts';
import { firstJudgedTurn, insertVerdict, readVerdicts } from '../store/reviews.ts';
import { Jobs } from './jobs.ts';
import type { Thinkers } from './thinkers.ts';
import type { Story } from './worker.ts';

const MOST_VERDICTS = 200;

/** Says what was best at each turn of an ended game. A verdict is worked out once, and stored. */
export class Reviews {
  private readonly jobs: Jobs;
  /** Work on a review pauses when nobody has asked for it for a while. */
  private readonly wanted = new LRUCache<string, true>({ max: 1000, ttl: 120_000 });

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly thinkers: Thinkers,
    report: (error: unknown) => void,
  ) {
    this.jobs = new Jobs(report);
  }

  /** Holds on until there are verdicts beyond the `after` that the caller has, if any are to come. */
  async review(id: string, after: number, patience: Patience): Promise<Review> {
    const game = await this.ledger.read(id);
    const { result, turns } = game.record;
    if (!result) throw refused('game-not-over', 'A game is reviewed only once it has ended');
    if (after > turns) {
      throw refused('cursor-past-end', `after is ${after}, but the game has ${turns} turns`);
    }
    if ((await this.turnsLeft(game)) > 0) {
      this.wanted.set(id, true);
      this.jobs.start(id, (signal) => unlessDeleted(this.judge(game, signal)));
    }
    const verdicts = await this.database.notices.waitFor(
      ['review', id],
      patience,
      () => readVerdicts(this.database.sql, id, turns - after, MOST_VERDICTS),
      ({ length }) => length > 0 || after === turns,
    );
    return { verdicts, cursor: after + verdicts.length, turns };
  }

  close(): Promise<void> {
    return this.jobs.close();
  }

  /** From the last turn backwards, since late positions are quick and speed up the early ones. */
  private async judge(game: Game, signal: AbortSignal): Promise<void> {
    const { id, kind, options, seats } = game.record;
    const story = (): Story => ({
      options,
      seen: seats.map((_, seat) => game.history.tail(seat, 0).events),
    });
    for (let left = await this.turnsLeft(game); left > 0 && this.wanted.has(id); left--) {
      const verdict = await this.thinkers.judge({ gameId: id, kind, turn: left }, story, signal);
      // Through the ledger, which knows if the game has been deleted meanwhile.
      await this.ledger.update(id, () =>
        this.database.write(async (transaction) => {
          await insertVerdict(transaction.sql, id, left, verdict);
          transaction.announce({ topic: 'review', key: id });
        }),
      );
    }
  }

  private async turnsLeft({ record }: Game): Promise<number> {
    const first = await firstJudgedTurn(this.database.sql, record.id);
    return first === undefined ? record.turns : first - 1;
  }
}
