import { isComputer } from '../accounts/usernames.ts';
import type { Tagged } from '../engine/rules.ts';
import { type Level, levels } from '../engine/computer.ts';
import type { Games } from '../play/games.ts';
import type { Kinds } from '../play/kinds.ts';
import { type Referee, unlessDeleted } from '../play/referee.ts';
import { isProblem, Problem } from '../protocol/problem.ts';
import { unfinishedGamesOf, usersBehindGame } from '../store/computer-games.ts';
import type { Database } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import type { User } from '../store/users.ts';
import { Jobs } from './jobs.ts';
import { replyThreads, type Threads } from './threads.ts';
import type { MoveTask } from './worker.ts';

/** On average. After a sweep of more games than this, `resume` rests. */
const GAMES_IN_A_SWEEP = 1000;

/** The computer's users. Each sees its seat's view and acts through the referee, as people do. */
export class Opponent {
  private readonly threads: Threads<MoveTask, Tagged>;
  private readonly jobs: Jobs;
  /** The revision of each game that awaited the computer at the last sweep. */
  private owedBefore: Map<string, number> | undefined;
  private sweepsToSkip = 0;
  /** Games at the limit of events, in which no turn can be taken. */
  private readonly full = new Set<string>();

  constructor(
    private readonly database: Database,
    kinds: Kinds,
    private readonly games: Games,
    private readonly referee: Referee,
    report: (error: unknown) => void,
  ) {
    this.threads = replyThreads(kinds, report);
    this.jobs = new Jobs(report);
    for (const level of levels) {
      database.notices.listen('news', userAt(level).id, (notice, fromThisNode) => {
        if (notice?.topic !== 'news') return;
        const { gameId, about, yourTurn } = notice.news;
        if (yourTurn && fromThisNode) this.takeUp(gameId, level);
        else if (about === 'ended' || about === 'deleted') this.jobs.stop(keyOf(gameId, level));
      });
    }
  }

  /** Takes up the turns that were owed at the start or at the last sweep: their node may have died. */
  async resume(): Promise<void> {
    if (this.sweepsToSkip-- > 0) return;
    const { sql } = this.database;
    const owed = new Map<string, number>();
    let swept = 0;
    for (const level of levels) {
      for await (const { id, revision, awaited } of unfinishedGamesOf(sql, userAt(level).id)) {
        swept++;
        if (!awaited) continue;
        const key = keyOf(id, level);
        owed.set(key, revision);
        const overdue = !this.owedBefore || this.owedBefore.get(key) === revision;
        if (overdue && !this.jobs.has(key)) this.takeUp(id, level);
      }
    }
    this.owedBefore = owed;
    this.sweepsToSkip = Math.floor(swept / GAMES_IN_A_SWEEP);
  }

  async close(): Promise<void> {
    await Promise.all([this.jobs.close(), this.threads.close()]);
  }

  private takeUp(gameId: string, level: Level): void {
    if (this.full.has(gameId)) return;
    this.jobs.start(keyOf(gameId, level), (signal) =>
      unlessDeleted(this.takeTurn(gameId, level, signal)),
    );
  }

  private async takeTurn(gameId: string, level: Level, signal: AbortSignal): Promise<void> {
    const user = userAt(level);
    const cause = await whoCaused(this.database.sql, gameId);
    const reply = await this.threads.inTurn(cause, signal, async (ask) => {
      const { kind, view, seat, awaiting, cursor, turns } = await this.games.pov(gameId, user);
      if (seat === null || !awaiting.includes(seat)) return null;
      return { action: await ask({ kind, view, seat, level }), cursor, turns };
    });
    if (!reply || signal.aborted) return;

    const { action, cursor, turns } = reply;
    try {
      // If two nodes answer this position, the key lets only the first through.
      await this.referee.act(gameId, user, action, { idempotencyKey: `after ${cursor}`, turns });
    } catch (error) {
      if (isProblem(error, 'too-many-events')) return void this.full.add(gameId);
      const overtaken =
        error instanceof Problem && (await this.games.pov(gameId, user)).cursor > cursor;
      if (!overtaken) throw error;
    }
  }
}

function userAt(level: Level): User {
  const name = `computer-${level}`;
  return { id: name, username: name, bot: true };
}

function keyOf(gameId: string, level: Level): string {
  return `${gameId} ${level}`;
}

/** The computer's opponent, or else the organiser. Players with no account count as one user. */
async function whoCaused(sql: Sql, gameId: string): Promise<string> {
  const seats = await usersBehindGame(sql, gameId);
  const person = seats.find(({ userId }) => userId !== null && !isComputer({ id: userId }));
  return person?.userId ?? seats[0]?.organiserId ?? '';
}
