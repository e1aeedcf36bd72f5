import { setImmediate } from 'node:timers/promises';
import type { Activity } from '../accounts/activity.ts';
import { renameUser } from '../accounts/rename.ts';
import type { Roster, Student, StudentChange } from '../protocol/class.ts';
import type { Database } from '../store/database.ts';
import { lastReportedGames } from '../store/reports.ts';
import { listStudents, type StudentRow, updateStudent } from '../store/students.ts';
import type { User } from '../store/users.ts';
import { checkManaged, classTaughtBy, lockTaughtClass, studentNamed } from './access.ts';

/** A class's students, as its teachers see them. */
export class Students {
  constructor(
    private readonly database: Database,
    private readonly activity: Activity,
    private readonly now: () => number,
  ) {}

  async list(teacher: User, id: string): Promise<Student[]> {
    await classTaughtBy(this.database.sql, teacher, id);
    return (await listStudents(this.database.sql, id)).map(describe);
  }

  /** Who is there. It tells nothing of those who have not joined. */
  async roster(teacher: User, id: string): Promise<Roster> {
    const { sql } = this.database;
    await classTaughtBy(sql, teacher, id);
    const rows = await listStudents(sql, id);
    const ids = rows.filter(({ joined }) => joined).map((row) => row.id);
    // A class page asks every few seconds, and a long class must not hold up play.
    await setImmediate();
    const activity = await this.activity.of(ids);
    const failures = await lastReportedGames(sql, teacher.id, ids);
    await setImmediate();
    const students = rows.map((row) => ({
      ...describe(row),
      activity: activity.get(row.id) ?? null,
      lastFailure: failures.get(row.id) ?? null,
    }));
    return { now: new Date(this.now()).toISOString(), students };
  }

  change(teacher: User, id: string, username: string, change: StudentChange): Promise<Student> {
    return this.database.write(async (transaction) => {
      const { sql } = transaction;
      await lockTaughtClass(transaction, teacher, id);
      const student = await studentNamed(sql, id, username);
      const newName = change.username?.trim() ?? student.username;
      if (newName !== student.username) {
        checkManaged(student);
        await renameUser(transaction, student.id, newName);
      }
      if (change.realName !== undefined) {
        await updateStudent(sql, id, student.id, { real_name: change.realName?.trim() ?? null });
      }
      return describe(await studentNamed(sql, id, newName));
    });
  }
}

function describe(student: StudentRow): Student {
  const { username, realName, listCells, joined, declined, managed, needsSlip } = student;
  return { username, realName, listCells, joined, declined, managed, needsSlip };
}
