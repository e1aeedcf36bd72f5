import { setImmediate } from 'node:timers/promises';
import { itemAt, range } from '../engine/lists.ts';
import { ranOutOfTime } from '../engine/computer.ts';
import type { Kinds } from '../play/kinds.ts';
import type { Database } from '../store/database.ts';
import { FairQueue } from '../store/fair-queue.ts';
import type { GameRecord } from '../store/game-record.ts';
import { readChanges } from '../store/changes.ts';
import { findRevision } from '../store/games.ts';
import { deleteVerdict, firstJudgedTurn, insertVerdicts, type Judged } from '../store/reviews.ts';
import { type SharedGame, toPage } from './shared-game.ts';
import { reviewThreads, type Threads } from './threads.ts';
import type { ReviewTask } from './worker.ts';

/** One user's turn at the thread. A search that needs more goes on from what it has proved. */
const SLICE_MS = 250;
const MOST_SLICES_FOR_A_TURN = 12;
const MOST_VERDICTS_IN_A_SLICE = 100;
const CHANGES_IN_A_PAGE = 500;
/** A longer game takes megabytes, so only a few are in memory at once, each for one batch. */
const MOST_CHANGES_WHEN_SHORT = 1000;
const LONG_GAMES_AT_ONCE = 4;
const BATCH_MS = 20_000;

/** What the readers of one review are waiting for. */
export interface ReviewRequest {
  /** Whoever asked last, whose turns at the thread it takes. */
  userId: string;
  /** Turns whose stored verdicts ran out of time, and are to be tried again. */
  again: Set<number>;
  /** Turns that have just been tried, whose verdicts stand until someone has read to the end. */
  tried: Set<number>;
}

/** Works out verdicts and stores them. It reads games from disk, to leave the ledger's cache alone. */
export class ReviewRunner {
  private readonly threads: Threads<ReviewTask, object[]>;
  private readonly longGames = new FairQueue(LONG_GAMES_AT_ONCE, 1);
  private readonly pages = new FairQueue(1);

  constructor(
    private readonly database: Database,
    private readonly kinds: Kinds,
    report: (error: unknown) => void,
  ) {
    this.threads = reviewThreads(kinds, report);
  }

  /** Goes on until every turn is judged, the game is deleted, or there is no longer a request. */
  async run(
    game: GameRecord,
    currentRequest: () => ReviewRequest | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    for (let request = currentRequest(); request; request = currentRequest()) {
      if ((await this.turnsToJudge(game, request)).length === 0) return;
      const batch = (): Promise<void> => this.runBatch(game, currentRequest, signal);
      if (game.revision <= MOST_CHANGES_WHEN_SHORT) await batch();
      else await this.longGames.run(request.userId, batch, signal);
    }
  }

  close(): Promise<void> {
    return this.threads.close();
  }

  /** From the last turn backwards, since late positions are quick and speed up the early ones. */
  private async turnsToJudge(game: GameRecord, { again }: ReviewRequest): Promise<number[]> {
    const { sql } = this.database;
    if ((await findRevision(sql, game.id)) === undefined) return [];
    const left = ((await firstJudgedTurn(sql, game.id)) ?? game.turns + 1) - 1;
    const unjudged = range(Math.max(1, left - MOST_VERDICTS_IN_A_SLICE + 1), left);
    return [...again, ...unjudged].sort((a, b) => b - a);
  }

  private async runBatch(
    game: GameRecord,
    currentRequest: () => ReviewRequest | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    const end = performance.now() + BATCH_MS;
    const slicesSpent = new Map<number, number>();
    let shared: SharedGame | undefined;
    for (let request = currentRequest(); request; request = currentRequest()) {
      shared ??= await this.readSharedGame(game, request.userId, signal);
      const verdicts = await this.runSlice(game, shared, request, signal);
      const last = verdicts.at(-1);
      if (!last) return;
      if (ranOutOfTime(last)) {
        const spent = (slicesSpent.get(last.turn) ?? 0) + 1;
        slicesSpent.set(last.turn, spent);
        if (spent < MOST_SLICES_FOR_A_TURN) verdicts.pop();
      }
      if (verdicts.length === 0) continue;
      await this.store(game.id, verdicts, request);
      if (performance.now() >= end) return;
    }
  }

  private runSlice(
    game: GameRecord,
    shared: SharedGame,
    request: ReviewRequest,
    signal: AbortSignal,
  ): Promise<Judged[]> {
    return this.threads.inTurn(request.userId, signal, async (run) => {
      const turns = await this.turnsToJudge(game, request);
      const verdicts =
        turns.length === 0 ? [] : await run({ game: shared, turns, budgetMs: SLICE_MS });
      return verdicts.map((verdict, index) => ({ turn: itemAt(turns, index), ...verdict }));
    });
  }

  /** A page at a time, with other work let in between. */
  private async readSharedGame(
    game: GameRecord,
    userId: string,
    signal: AbortSignal,
  ): Promise<SharedGame> {
    const options = { ...this.kinds.of(game).defaults, ...game.options };
    const { id: gameId, kind, seats } = game;
    const shared: SharedGame = { gameId, kind, options, seats: seats.length, pages: [] };
    const readPage = async (known: number): Promise<SharedArrayBuffer> => {
      await setImmediate();
      const revision = known + CHANGES_IN_A_PAGE;
      const changes = await readChanges(this.database.sql, { ...game, revision }, known);
      return toPage(changes.flatMap(({ events }) => events));
    };
    for (let known = -1; known < game.revision; known += CHANGES_IN_A_PAGE) {
      shared.pages.push(await this.pages.run(userId, () => readPage(known), signal));
    }
    return shared;
  }

  private store(
    gameId: string,
    verdicts: Judged[],
    { again, tried }: ReviewRequest,
  ): Promise<void> {
    return this.database.write(async (transaction) => {
      if ((await findRevision(transaction.sql, gameId)) === undefined) return;
      // Another node may have solved a turn that this one could not.
      const better = verdicts.filter((each) => again.has(each.turn) && !ranOutOfTime(each));
      for (const { turn } of better) await deleteVerdict(transaction.sql, gameId, turn);
      await insertVerdicts(transaction.sql, gameId, verdicts);
      transaction.announce({ topic: 'review', key: gameId });
      transaction.whenCommitted(() => {
        for (const verdict of verdicts) {
          if (again.delete(verdict.turn) || ranOutOfTime(verdict)) tried.add(verdict.turn);
        }
      });
    });
  }
}
