import type { Activity } from '../../accounts/activity.ts';
import { range } from '../../engine/lists.ts';
import { computerAt } from '../../play/computer-of.ts';
import type { GameStarter } from '../../play/game-starter.ts';
import type { Ledger } from '../../play/ledger.ts';
import { type Referee, unlessDeleted } from '../../play/referee.ts';
import { Scheduler } from '../../play/scheduler.ts';
import { whenUnplayable } from '../../play/unplayable.ts';
import { Problem } from '../../protocol/problem.ts';
import { type AssignmentRow, findAssignment } from '../../store/assignments.ts';
import {
  type AttemptRow,
  type AttemptWithStudent,
  dueAttempt,
  everyDueAttempt,
  findAttempt,
  saveProgress,
} from '../../store/attempts.ts';
import type { Database, Transaction } from '../../store/database.ts';
import type { GameRecord } from '../../store/game-record.ts';
import { findGame } from '../../store/games.ts';
import { fixtureOf, gamesIn, halfPointsOf } from './marking.ts';

/** For a program that has gone. After it, the games that are left earn nothing. */
const LONGEST_WAIT_MS = 10 * 60_000;

/**
 * Plays attempts out. Each has one game at a time, so that the whole clock is the program's own,
 * however slow it is, and a lost connection spares the games that are not yet dealt.
 */
export class Examiner extends Scheduler {
  constructor(
    database: Database,
    private readonly ledger: Ledger,
    private readonly referee: Referee,
    private readonly gameStarter: GameStarter,
    private readonly activity: Activity,
    private readonly playTime: () => number,
  ) {
    super(database, 'attempt');
  }

  protected everyDue(): Promise<{ id: string }[]> {
    return everyDueAttempt(this.database.sql);
  }

  protected async dueFor(id: string): Promise<string | undefined> {
    return (await dueAttempt(this.database.sql, id))[0]?.user_id;
  }

  /** A game's end brings the next step, so there is never more to do at once. */
  protected async step(id: string): Promise<boolean> {
    const { sql } = this.database;
    const found = await findAttempt(sql, id);
    const assignment = found && (await findAssignment(sql, found.assignment_id));
    if (!assignment) return false;
    const isConnected = await this.activity.isWaiting(found.user_id, assignment.kind);
    const attempt = await this.database.write((transaction) =>
      this.moveOn(transaction, id, assignment, isConnected),
    );
    if (attempt?.cut_short && attempt.game_id) await this.resign(attempt.game_id, attempt.user_id);
    return false;
  }

  /** From rows alone, in one transaction, so that a repeat, a race or a kill does no harm. */
  private async moveOn(
    transaction: Transaction,
    id: string,
    assignment: AssignmentRow,
    isConnected: boolean,
  ): Promise<AttemptRow | null> {
    const { sql } = transaction;
    await lockAttempt(transaction, id);
    const attempt = await findAttempt(sql, id);
    if (!attempt?.active) return null;
    const before = JSON.stringify(attempt);

    if (attempt.game_id) {
      const game = await findGame(sql, attempt.game_id);
      if (game && !game.result) return attempt;
      score(attempt, assignment, game);
    }
    const isOver = (): boolean =>
      attempt.cut_short !== null || attempt.outcomes.length === gamesIn(assignment);
    // It waits for a kind that has been removed, for as long as that takes.
    if (isOver() || !this.gameStarter.hosts(assignment.kind)) attempt.waiting_since = null;
    else if (isConnected) await this.deal(transaction, attempt, assignment);
    else this.wait(attempt);
    attempt.active = !isOver();
    if (JSON.stringify(attempt) !== before) await saveProgress(sql, attempt);
    return attempt;
  }

  private wait(attempt: AttemptRow): void {
    const now = this.playTime();
    attempt.waiting_since ??= now;
    if (now - attempt.waiting_since >= LONGEST_WAIT_MS) attempt.cut_short = 'disconnected';
  }

  private async deal(
    transaction: Transaction,
    attempt: AttemptWithStudent,
    assignment: AssignmentRow,
  ): Promise<void> {
    const { kind, options, clock } = assignment;
    const student = { id: attempt.user_id, username: attempt.username, bot: attempt.bot };
    attempt.waiting_since = null;
    const { level, seat } = fixtureOf(assignment, attempt.outcomes.length);
    const seats = range(0, assignment.seats - 1).map((each) =>
      level && each !== seat ? computerAt(level) : student,
    );
    try {
      const draft = { kind, options, clock, seats, attemptId: attempt.id };
      attempt.game_id = (await this.gameStarter.deal(transaction, draft)).id;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      attempt.cut_short = 'failed';
    }
  }

  private async resign(gameId: string, id: string): Promise<void> {
    const student = { id, username: null, bot: false };
    const resigning = this.ledger.update(gameId, (game) => this.referee.concede(game, student));
    await unlessDeleted(whenUnplayable(resigning, () => this.referee.abort(gameId)));
  }
}

export function lockAttempt(transaction: Transaction, id: string): Promise<void> {
  return transaction.lock(`attempt ${id}`);
}

/** A student cannot leave a game without an outcome, so that is the server's failure. */
function score(attempt: AttemptRow, assignment: AssignmentRow, game: GameRecord | undefined): void {
  const outcome = game?.outcomes[fixtureOf(assignment, attempt.outcomes.length).seat];
  attempt.game_id = null;
  if (outcome) attempt.outcomes.push(outcome);
  else attempt.cut_short = 'failed';
  attempt.half_points = halfPointsOf(attempt.outcomes);
}
