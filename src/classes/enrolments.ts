import type { Accounts } from '../accounts/accounts.ts';
import { unknownCode } from '../accounts/join-codes.ts';
import type { Credentials } from '../protocol/account.ts';
import { type Class, MOST_STUDENTS } from '../protocol/class.ts';
import { Problem, refused } from '../protocol/problem.ts';
import {
  countSignUp,
  findClass,
  findStanding,
  isManaged,
  listTeachers,
  resetSignUps,
} from '../store/classes.ts';
import type { Database, Transaction } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import { deleteCode } from '../store/join-codes.ts';
import {
  countStudents,
  findStudent,
  insertStudent,
  type StudentRow,
  updateStudent,
} from '../store/students.ts';
import type { StoredUser, User } from '../store/users.ts';
import { checkNotArchived, lockClass, lockTaughtClass, unknownClass } from './access.ts';

/** Where sign-up is closed the teacher vouches for whoever has the code, but not without end. */
const MOST_SIGN_UPS = 200;

/** What someone with a class's code is told of it. */
export type ClassInvitation = Pick<Class, 'id' | 'name' | 'teachers'>;

/** How students come and go of their own accord. To join, the caller must have resolved the code. */
export class Enrolments {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
  ) {}

  invitation(id: string): Promise<ClassInvitation> {
    return invitationTo(this.database.sql, id);
  }

  join(user: User, id: string, realName?: string): Promise<void> {
    return this.database.write((transaction) => enrol(transaction, user, id, realName));
  }

  /** The account is the student's own, and no teacher manages it. */
  signUp(
    { account, realName }: { account: Credentials; realName?: string },
    address: string,
    id: string,
    guest?: User,
  ): Promise<StoredUser> {
    return this.accounts.signUp(account, address, guest, async (transaction, user) => {
      await enrol(transaction, user, id, realName);
      if (this.accounts.signUpIsOpen) return;
      if (await countSignUp(transaction.sql, id, MOST_SIGN_UPS)) return;
      const detail = `The limit is ${MOST_SIGN_UPS} new accounts for one code. Ask your teacher for a new code.`;
      throw new Problem(403, 'signup-closed', detail);
    });
  }

  /** For an older account that a list names. */
  accept(user: User, id: string): Promise<void> {
    return this.database.write(async (transaction) => {
      await ownRow(transaction, user, id);
      const found = await findClass(transaction.sql, id);
      if (found) checkNotArchived(found);
      await updateStudent(transaction.sql, id, user.id, { joined: true, declined: false });
    });
  }

  /** Or declines to join. */
  leave(user: User, id: string): Promise<void> {
    return this.database.write(async (transaction) => {
      if ((await ownRow(transaction, user, id)).managed) throw managedAccount();
      await updateStudent(transaction.sql, id, user.id, { joined: false, declined: true });
    });
  }

  /** Or a slip would be enough to wipe a student's marks, and begin their attempts afresh. */
  async checkMayDeleteAccount(user: User): Promise<void> {
    if (await isManaged(this.database.sql, user.id)) throw managedAccount();
  }

  closeCode(teacher: User, id: string): Promise<void> {
    return this.database.write(async (transaction) => {
      await lockTaughtClass(transaction, teacher, id);
      await deleteCode(transaction.sql, { sort: 'class', id });
      await resetSignUps(transaction.sql, id);
    });
  }
}

function managedAccount(): Problem {
  const detail = 'Your account was made for a class, so only its teacher can remove you';
  return new Problem(403, 'managed-account', detail);
}

async function invitationTo(sql: Sql, id: string): Promise<ClassInvitation> {
  const found = await findClass(sql, id);
  const teachers = (await listTeachers(sql, id)).map(({ username }) => username);
  if (!found || found.archived || teachers.length === 0) throw unknownCode();
  return { id, name: found.name, teachers };
}

async function ownRow(transaction: Transaction, user: User, id: string): Promise<StudentRow> {
  await lockClass(transaction, id);
  const own = await findStudent(transaction.sql, id, user.id);
  if (!own) throw unknownClass();
  return own;
}

async function enrol(
  transaction: Transaction,
  user: User,
  id: string,
  realName?: string,
): Promise<void> {
  const { sql } = transaction;
  await lockClass(transaction, id);
  await invitationTo(sql, id);
  if ((await findStanding(sql, id, user.id)) === 'teacher') return;
  const own = await findStudent(sql, id, user.id);
  // A name that the teacher already has stays, or a student could pass for another in the marks.
  const entry = { joined: true, declined: false, real_name: own?.realName ?? realName?.trim() };
  if (own) return updateStudent(sql, id, user.id, entry);
  if ((await countStudents(sql, id)).named >= MOST_STUDENTS) {
    const detail = `The limit is ${MOST_STUDENTS.toLocaleString('en')} students in one class`;
    throw refused('class-full', detail);
  }
  const ids = { class_id: id, user_id: user.id };
  await insertStudent(sql, { ...ids, ...entry, managed: false, list_cells: '[]' });
}
