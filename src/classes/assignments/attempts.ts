import type { Activity } from '../../accounts/activity.ts';
import type { Kinds } from '../../play/kinds.ts';
import { Problem, refused } from '../../protocol/problem.ts';
import { extraAttemptsAt } from '../../store/assignments.ts';
import { activeAttemptOf, attemptsAt, insertAttempt, saveProgress } from '../../store/attempts.ts';
import type { Database } from '../../store/database.ts';
import { isId, makeId } from '../../store/ids.ts';
import type { User } from '../../store/users.ts';
import { checkNotArchived, classOf } from '../access.ts';
import { assignmentOf, attemptOf } from './access.ts';
import { lockAttempt } from './examiner.ts';
import { attemptsLeft } from './marking.ts';

/** Failed attempts are not counted as used, so a broken kind would otherwise have no end of them. */
const MOST_STORED_ATTEMPTS = 60;

/** Beginning and stopping attempts. One that has begun is played out, whatever changes meanwhile. */
export class Attempts {
  constructor(
    private readonly database: Database,
    private readonly kinds: Kinds,
    private readonly activity: Activity,
    private readonly now: () => number,
  ) {}

  /** Returns the attempt's id: an earlier one's, if it has that `number` or is still being played. */
  async submit(student: User, assignmentId: string, number?: number): Promise<string> {
    const submitted_at = this.now();
    const kind = this.kinds.of(await assignmentOf(this.database.sql, student, assignmentId));
    const isConnected = await this.activity.isWaiting(student.id, kind.id);
    return this.database.write(async (transaction) => {
      const { sql } = transaction;
      const assignment = await assignmentOf(sql, student, assignmentId);
      const schoolClass = await classOf(sql, student, assignment.class_id);
      if (schoolClass.standing !== 'student') {
        throw new Problem(403, 'not-student', 'Only a student of this class may submit');
      }
      await transaction.lock(`attempts of ${student.id}`);
      const made = await attemptsAt(sql, assignmentId, student.id);
      const same = made.find((attempt) => attempt.active || attempt.number === number);
      if (same) return same.id;

      checkNotArchived(schoolClass);
      const granted = (await extraAttemptsAt(sql, assignmentId)).get(student.id) ?? 0;
      const { regular, extra } = attemptsLeft(assignment, made, granted, submitted_at);
      if (regular + extra === 0 || made.length >= MOST_STORED_ATTEMPTS) {
        throw submitted_at > assignment.deadline
          ? refused('past-deadline', 'The deadline has passed')
          : refused('no-attempts-left', 'You have used all your attempts');
      }
      if (await activeAttemptOf(sql, student.id)) {
        const detail = 'Your attempt at another assignment is still being played';
        throw refused('attempt-in-progress', detail);
      }
      if (!isConnected) {
        const detail = `Your ${kind.title} program is not connected. Start it, and then submit.`;
        throw refused('not-connected', detail);
      }

      const id = makeId();
      await insertAttempt(sql, {
        id,
        assignment_id: assignmentId,
        user_id: student.id,
        number: made.length + 1,
        extra: regular === 0,
        submitted_at,
        active: true,
        cut_short: null,
        game_id: null,
        waiting_since: null,
        outcomes: [],
        half_points: 0,
      });
      transaction.announce({ topic: 'attempt', key: id });
      return id;
    });
  }

  /** It keeps what it has earned and counts as used. The game in play is resigned. */
  stop(user: User, id: string): Promise<void> {
    return this.database.write(async (transaction) => {
      if (isId(id)) await lockAttempt(transaction, id);
      const { attempt } = await attemptOf(transaction.sql, user, id);
      if (!attempt.active) return;
      await saveProgress(transaction.sql, { ...attempt, cut_short: 'stopped' });
      transaction.announce({ topic: 'attempt', key: id });
    });
  }
}
