// To anyone but those named here, an admin too, it is as if there were no such thing.
import { Problem } from '../../protocol/problem.ts';
import { type AssignmentRow, findAssignment } from '../../store/assignments.ts';
import { type AttemptWithStudent, findAttempt } from '../../store/attempts.ts';
import { findStanding } from '../../store/classes.ts';
import type { Sql } from '../../store/driver.ts';
import { isId } from '../../store/ids.ts';
import type { User } from '../../store/users.ts';

/** For the teachers and students of its class. */
export async function assignmentOf(sql: Sql, user: User, id: string): Promise<AssignmentRow> {
  const assignment = isId(id) ? await findAssignment(sql, id) : undefined;
  if (assignment && (await findStanding(sql, assignment.class_id, user.id))) return assignment;
  throw new Problem(404, 'unknown-assignment', 'Your classes have no such assignment');
}

/** For its student, and the teachers of its class. */
export async function attemptOf(
  sql: Sql,
  user: User,
  id: string,
): Promise<{ attempt: AttemptWithStudent; assignment: AssignmentRow }> {
  const attempt = isId(id) ? await findAttempt(sql, id) : undefined;
  const assignment = attempt && (await findAssignment(sql, attempt.assignment_id));
  if (attempt && assignment) {
    const standing = await findStanding(sql, assignment.class_id, user.id);
    if (attempt.user_id === user.id || standing === 'teacher') return { attempt, assignment };
  }
  throw new Problem(404, 'unknown-attempt', 'You have no such attempt');
}
