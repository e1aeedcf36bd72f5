import type { Activity } from '../../accounts/activity.ts';
import type { Attempt, Gradebook, Marks as MarkSheet } from '../../protocol/assignment.ts';
import { type AssignmentRow, extraAttemptsAt, listAssignments } from '../../store/assignments.ts';
import {
  type AttemptRow,
  attemptsAt,
  bestAttemptsAt,
  gamesOfAttempt,
  studentsWithAttempts,
} from '../../store/attempts.ts';
import type { Database } from '../../store/database.ts';
import { reportedGames } from '../../store/reports.ts';
import { findStudents, listStudents, type StudentRow } from '../../store/students.ts';
import type { User } from '../../store/users.ts';
import { classOf, classTaughtBy } from '../access.ts';
import { assignmentOf, attemptOf } from './access.ts';
import { describeAssignment } from './assignments.ts';
import { type GradedStudent, marksCsv } from './csv.ts';
import { attemptsLeft, fixtureOf, gamesIn, markOf, resultsByLevel, summarise } from './marking.ts';

/** Looking at marks. A class's teachers see every student's, and a student only their own. */
export class Marks {
  constructor(
    private readonly database: Database,
    private readonly activity: Activity,
    private readonly now: () => number,
  ) {}

  async ofAssignment(user: User, id: string): Promise<MarkSheet> {
    const { sql } = this.database;
    const assignment = await assignmentOf(sql, user, id);
    const only = await this.onlyFor(user, assignment.class_id);
    const made = new Map<string, AttemptRow[]>();
    for (const attempt of await attemptsAt(sql, id, only)) {
      made.set(attempt.user_id, [...(made.get(attempt.user_id) ?? []), attempt]);
    }
    const granted = await extraAttemptsAt(sql, id);
    const everyone = await this.students(assignment.class_id, only);
    const ids = everyone.map((student) => student.id);
    const waiting = new Set(await this.activity.waitingAmong(ids, assignment.kind));
    const now = this.now();

    const students = everyone.map((student) => {
      const attempts = made.get(student.id) ?? [];
      const [best] = attempts.toSorted((a, b) => b.half_points - a.half_points);
      const extraAttempts = granted.get(student.id) ?? 0;
      const { regular, extra } = attemptsLeft(assignment, attempts, extraAttempts, now);
      return {
        username: student.username,
        realName: student.realName,
        connected: student.joined && waiting.has(student.id),
        mark: best ? markOf(best.half_points, gamesIn(assignment)) : null,
        levels: best ? resultsByLevel(assignment, best.outcomes) : [],
        attempts: attempts.map((attempt) => summarise(assignment, attempt)),
        attemptsLeft: regular + extra,
        extraAttempts,
      };
    });
    const overdue = now > assignment.deadline;
    return { assignment: describeAssignment(assignment), overdue, students };
  }

  async ofAttempt(user: User, id: string): Promise<Attempt> {
    const { sql } = this.database;
    const { attempt, assignment } = await attemptOf(sql, user, id);
    const dealt = await gamesOfAttempt(sql, id);
    const reported = await reportedGames(
      sql,
      user.id,
      dealt.map((game) => game.id),
    );
    const games = dealt.map(({ outcomes, ...game }, place) => {
      const { level, seat } = fixtureOf(assignment, place);
      return {
        ...game,
        level,
        seat,
        outcome: outcomes[seat] ?? null,
        hasReport: reported.has(game.id),
      };
    });
    return {
      ...summarise(assignment, attempt),
      assignment: describeAssignment(assignment),
      username: attempt.username,
      levels: resultsByLevel(assignment, attempt.outcomes),
      games,
    };
  }

  async ofClass(user: User, classId: string): Promise<Gradebook> {
    const only = await this.onlyFor(user, classId);
    const assignments = await listAssignments(this.database.sql, classId);
    const students = await this.graded(classId, assignments, only);
    return {
      assignments: assignments.map(describeAssignment),
      students: students.map(({ username, realName, marks }) => ({ username, realName, marks })),
    };
  }

  /** With a column for each assignment, or only for this one. */
  async csv(teacher: User, classId: string, id?: string): Promise<AsyncIterable<string>> {
    const { sql } = this.database;
    await classTaughtBy(sql, teacher, classId);
    const all = await listAssignments(sql, classId);
    const assignments = all.filter((each) => id === undefined || each.id === id);
    const names = assignments.map(({ name }) => name);
    return marksCsv(names, await this.graded(classId, assignments));
  }

  /** The one student whose marks the user may see, or `undefined` for all of them. */
  private async onlyFor(user: User, classId: string): Promise<string | undefined> {
    const { standing } = await classOf(this.database.sql, user, classId);
    return standing === 'teacher' ? undefined : user.id;
  }

  private async students(classId: string, only?: string): Promise<StudentRow[]> {
    const { sql } = this.database;
    if (only) {
      const own = await findStudents(sql, classId, [only]);
      return own.map((student) => ({ ...student, realName: null }));
    }
    // One who has left keeps their row, if it has marks.
    const marked = await studentsWithAttempts(sql, classId);
    return (await listStudents(sql, classId)).filter(({ id, joined }) => joined || marked.has(id));
  }

  private async graded(
    classId: string,
    assignments: AssignmentRow[],
    only?: string,
  ): Promise<GradedStudent[]> {
    const students = await this.students(classId, only);
    const graded = students.map((student): GradedStudent => ({ ...student, marks: [] }));
    for (const assignment of assignments) {
      const best = await bestAttemptsAt(this.database.sql, assignment.id, only);
      for (const { id, marks } of graded) {
        const halfPoints = best.get(id);
        marks.push(halfPoints === undefined ? null : markOf(halfPoints, gamesIn(assignment)));
      }
    }
    return graded;
  }
}
