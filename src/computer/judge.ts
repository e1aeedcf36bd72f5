import { setImmediate } from 'node:timers/promises';
import { itemAt, range } from '../engine/lists.ts';
import { ranOutOfTime } from '../engine/computer.ts';
import type { Kinds } from '../play/kinds.ts';
import type { Database } from '../store/database.ts';
import { FairQueue } from '../store/fair-queue.ts';
import type { GameRecord } from '../store/game-record.ts';
import { findRevision, readChanges } from '../store/games.ts';
import { deleteVerdict, firstJudgedTurn, insertVerdicts, type Judged } from '../store/reviews.ts';
import { type SharedGame, toPage } from './shared-game.ts';
import { reviewThreads, type Threads } from './threads.ts';
import type { ReviewTask } from './worker.ts';

/** One user's turn at the thread. A search that needs more goes on from what it has proved. */
const SLICE_MS = 250;
const MOST_SLICES_FOR_A_TURN = 12;
const MOST_VERDICTS_IN_A_SLICE = 100;
const CHANGES_IN_A_PAGE = 500;
/** A longer story takes megabytes, so only a few are in memory at once, each for a spell. */
const MOST_CHANGES_WHEN_SHORT = 1000;
const LONG_STORIES_AT_ONCE = 4;
const SPELL_MS = 20_000;

/** What the readers of one review are waiting for. */
export interface Wish {
  /** Whoever asked last, whose turns at the thread it takes. */
  userId: string;
  /** Turns whose stored verdicts ran out of time, and are to be tried again. */
  again: Set<number>;
  /** Turns that have just been tried, whose verdicts stand until someone has read to the end. */
  tried: Set<number>;
}

/** Works out verdicts and stores them. It reads games from disk, to leave the ledger's cache alone. */
export class Judge {
  private readonly threads: Threads<ReviewTask, object[]>;
  private readonly longStories = new FairQueue(LONG_STORIES_AT_ONCE, 1);
  private readonly pages = new FairQueue(1);

  constructor(
    private readonly database: Database,
    private readonly kinds: Kinds,
    report: (error: unknown) => void,
  ) {
    this.threads = reviewThreads(kinds, report);
  }

  /** Goes on until every turn is judged, the game is deleted, or there is no longer a wish. */
  async work(game: GameRecord, wished: () => Wish | undefined, signal: AbortSignal): Promise<void> {
    for (let wish = wished(); wish; wish = wished()) {
      if ((await this.turnsToJudge(game, wish)).length === 0) return;
      const spell = (): Promise<void> => this.workForASpell(game, wished, signal);
      if (game.revision <= MOST_CHANGES_WHEN_SHORT) await spell();
      else await this.longStories.run(wish.userId, spell, signal);
    }
  }

  close(): Promise<void> {
    return this.threads.close();
  }

  /** From the last turn backwards, since late positions are quick and speed up the early ones. */
  private async turnsToJudge(game: GameRecord, { again }: Wish): Promise<number[]> {
    const { sql } = this.database;
    if ((await findRevision(sql, game.id)) === undefined) return [];
    const left = ((await firstJudgedTurn(sql, game.id)) ?? game.turns + 1) - 1;
    const unjudged = range(Math.max(1, left - MOST_VERDICTS_IN_A_SLICE + 1), left);
    return [...again, ...unjudged].sort((a, b) => b - a);
  }

  private async workForASpell(
    game: GameRecord,
    wished: () => Wish | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    const end = performance.now() + SPELL_MS;
    const slicesSpent = new Map<number, number>();
    let story: SharedGame | undefined;
    for (let wish = wished(); wish; wish = wished()) {
      story ??= await this.readStory(game, wish.userId, signal);
      const verdicts = await this.judgeForASlice(game, story, wish, signal);
      const last = verdicts.at(-1);
      if (!last) return;
      if (ranOutOfTime(last)) {
        const spent = (slicesSpent.get(last.turn) ?? 0) + 1;
        slicesSpent.set(last.turn, spent);
        if (spent < MOST_SLICES_FOR_A_TURN) verdicts.pop();
      }
      if (verdicts.length === 0) continue;
      await this.store(game.id, verdicts, wish);
      if (performance.now() >= end) return;
    }
  }

  private judgeForASlice(
    game: GameRecord,
    story: SharedGame,
    wish: Wish,
    signal: AbortSignal,
  ): Promise<Judged[]> {
    return this.threads.inTurn(wish.userId, signal, async (ask) => {
      const turns = await this.turnsToJudge(game, wish);
      const verdicts = turns.length === 0 ? [] : await ask({ story, turns, budgetMs: SLICE_MS });
      return verdicts.map((verdict, index) => ({ turn: itemAt(turns, index), ...verdict }));
    });
  }

  /** A page at a time, with other work let in between. */
  private async readStory(
    game: GameRecord,
    userId: string,
    signal: AbortSignal,
  ): Promise<SharedGame> {
    const options = { ...this.kinds.of(game).defaults, ...game.options };
    const { id: gameId, kind, seats } = game;
    const story: SharedGame = { gameId, kind, options, seats: seats.length, pages: [] };
    const readPage = async (known: number): Promise<SharedArrayBuffer> => {
      await setImmediate();
      const revision = known + CHANGES_IN_A_PAGE;
      const changes = await readChanges(this.database.sql, { ...game, revision }, known);
      return toPage(changes.flatMap(({ events }) => events));
    };
    for (let known = -1; known < game.revision; known += CHANGES_IN_A_PAGE) {
      story.pages.push(await this.pages.run(userId, () => readPage(known), signal));
    }
    return story;
  }

  private store(gameId: string, verdicts: Judged[], { again, tried }: Wish): Promise<void> {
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
