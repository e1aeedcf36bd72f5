import { newMember } from '../accounts/new-user.ts';
import type { Lobby } from '../play/lobby.ts';
import { deleteClass, markOrphans } from '../store/classes.ts';
import type { Database, Transaction } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import { deleteCode } from '../store/join-codes.ts';
import {
  clearCredentials,
  deleteRemoval,
  handOver,
  inOtherClasses,
  insertRemovals,
  nextRemovals,
} from '../store/managed-accounts.ts';
import { deleteStudent, findStudents, type StudentRow } from '../store/students.ts';
import type { User } from '../store/users.ts';
import { classTaughtBy, lockClass, lockTaughtClass, studentNamed } from './access.ts';

const ACCOUNTS_A_SWEEP = 50;
/** Long enough for an admin to undo a mistake. */
const ORPHANS_KEPT_MS = 30 * 86_400_000;

/** Removing students and deleting classes, with the accounts that their lists created. */
export class Removals {
  constructor(
    private readonly database: Database,
    private readonly lobby: Lobby,
    private readonly now: () => number,
  ) {}

  removeStudent(teacher: User, id: string, username: string): Promise<void> {
    return this.database.write(async (transaction) => {
      await lockTaughtClass(transaction, teacher, id);
      const student = await studentNamed(transaction.sql, id, username);
      await closeAccounts(transaction, teacher, id, [student]);
      await deleteStudent(transaction.sql, id, student.id);
    });
  }

  deleteClass(teacher: User, id: string, keepAccounts = false): Promise<void> {
    return this.database.write(async (transaction) => {
      const { sql } = transaction;
      await lockClass(transaction, id);
      await classTaughtBy(sql, teacher, id);
      const students = await findStudents(sql, id);
      await closeAccounts(transaction, teacher, id, students, keepAccounts);
      await deleteCode(sql, { sort: 'class', id });
      await deleteClass(sql, id);
    });
  }

  /** Deletes closed accounts one at a time, since each may have games to resign. */
  async sweep(): Promise<void> {
    for (const { id, username } of await nextRemovals(this.database.sql, ACCOUNTS_A_SWEEP)) {
      await this.lobby.removeUser({ ...newMember(username), id });
      await this.database.write(({ sql }) => deleteRemoval(sql, id));
    }
  }

  /** Nobody else could delete such a class's real names. Its students keep their accounts. */
  deleteOrphans(): Promise<void> {
    return this.database.write(async ({ sql }) => {
      const now = this.now();
      for (const id of await markOrphans(sql, now, now - ORPHANS_KEPT_MS)) {
        await deleteClass(sql, id);
      }
    });
  }
}

/** Those whose accounts go when they do: managed by this class, and in no other. */
export async function deletedWith(
  sql: Sql,
  id: string,
  students: StudentRow[],
): Promise<StudentRow[]> {
  const managed = students.filter((student) => student.managed);
  if (managed.length === 0) return [];
  const spared = new Set(await inOtherClasses(sql, id, idsOf(managed)));
  return managed.filter((student) => !spared.has(student.id));
}

/** Their logins end now. One that is spared passes to the teacher's other classes that it is in. */
async function closeAccounts(
  transaction: Transaction,
  teacher: User,
  id: string,
  students: StudentRow[],
  keep = false,
): Promise<void> {
  const { sql } = transaction;
  const managed = students.filter((student) => student.managed);
  if (managed.length > 0) await handOver(sql, teacher.id, idsOf(managed));
  const closed = keep ? [] : await deletedWith(sql, id, students);
  if (closed.length === 0) return;
  await clearCredentials(sql, idsOf(closed));
  await insertRemovals(sql, closed);
  for (const student of closed) transaction.announce({ topic: 'credentials', key: student.id });
}

function idsOf(students: User[]): string[] {
  return students.map(({ id }) => id);
}
