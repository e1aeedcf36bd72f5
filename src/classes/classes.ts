import type { Accounts } from '../accounts/accounts.ts';
import { checkRole, hasRole } from '../accounts/roles.ts';
import type { Class, ClassChange } from '../protocol/class.ts';
import { Problem, refused } from '../protocol/problem.ts';
import {
  classIdsOf,
  countTaught,
  deleteTeacher,
  findClass,
  insertClass,
  insertTeacher,
  isInAClass,
  listTeachers,
  saveClass,
} from '../store/classes.ts';
import type { Database, Transaction } from '../store/database.ts';
import { isId, makeId } from '../store/ids.ts';
import { countStudents, findStudent } from '../store/students.ts';
import type { User } from '../store/users.ts';
import {
  checkNotArchived,
  classTaughtBy,
  lockClass,
  lockTaughtClass,
  unknownClass,
} from './access.ts';

const MOST_CLASSES = 100;
const MOST_TEACHERS = 20;

/** Classes themselves, and who teaches them. */
export class Classes {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly now: () => number,
  ) {}

  /** Returns the new class's id. */
  async create(teacher: User, name: string): Promise<string> {
    checkRole(teacher, 'teacher');
    const id = makeId();
    await this.database.write(async (transaction) => {
      await insertClass(transaction.sql, { id, name: name.trim(), archived: false }, this.now());
      await appoint(transaction, id, teacher);
    });
    return id;
  }

  async list(user: User): Promise<Class[]> {
    const ids = await classIdsOf(this.database.sql, user.id);
    const classes = await Promise.all(ids.map((id) => this.find(user, id)));
    return classes.filter((each) => each !== null);
  }

  /** Whether the pages of classes have anything for the user. */
  async concern(user: User): Promise<boolean> {
    return hasRole(user, 'teacher') || isInAClass(this.database.sql, user.id);
  }

  async get(user: User, id: string): Promise<Class> {
    const found = isId(id) && (await this.find(user, id));
    if (!found) throw unknownClass();
    return found;
  }

  change(teacher: User, id: string, { name, archived }: ClassChange): Promise<void> {
    return this.database.write(async (transaction) => {
      await lockClass(transaction, id);
      const old = await classTaughtBy(transaction.sql, teacher, id);
      if (name !== undefined && archived !== false) checkNotArchived(old);
      const changed = { id, name: name?.trim() ?? old.name, archived: archived ?? old.archived };
      await saveClass(transaction.sql, changed);
    });
  }

  async addTeacher(teacher: User, id: string, username: string): Promise<void> {
    await classTaughtBy(this.database.sql, teacher, id);
    const colleague = await this.accounts.named(username);
    await this.database.write(async (transaction) => {
      const { sql } = transaction;
      await lockTaughtClass(transaction, teacher, id);
      if (!hasRole(colleague, 'teacher')) {
        const detail = `${colleague.username} is not a teacher. An admin can appoint them.`;
        throw refused('cannot-teach', detail);
      }
      if (await findStudent(sql, id, colleague.id)) {
        throw refused('cannot-teach', `${colleague.username} is a student of this class`);
      }
      const teachers = await listTeachers(sql, id);
      if (teachers.some((each) => each.id === colleague.id)) return;
      if (teachers.length >= MOST_TEACHERS) {
        throw refused('class-full', `The limit is ${MOST_TEACHERS} teachers for one class`);
      }
      await appoint(transaction, id, colleague);
    });
  }

  /** An archived class too, since who may read it must stay open to change. */
  async removeTeacher(teacher: User, id: string, username: string): Promise<void> {
    await classTaughtBy(this.database.sql, teacher, id);
    const colleague = await this.accounts.named(username);
    await this.database.write(async (transaction) => {
      const { sql } = transaction;
      await lockClass(transaction, id);
      await classTaughtBy(sql, teacher, id);
      const teachers = await listTeachers(sql, id);
      if (!teachers.some((each) => each.id === colleague.id)) {
        throw new Problem(404, 'unknown-user', `${colleague.username} does not teach this class`);
      }
      if (teachers.length === 1) {
        const detail = 'A class needs a teacher. Add another first, or delete the class.';
        throw refused('last-teacher', detail);
      }
      await deleteTeacher(sql, id, colleague.id);
    });
  }

  private async find(user: User, id: string): Promise<Class | null> {
    const { sql } = this.database;
    const teachers = await listTeachers(sql, id);
    const isTeacher = teachers.some((each) => each.id === user.id);
    const own = await findStudent(sql, id, user.id);
    const found = (isTeacher || own) && (await findClass(sql, id));
    if (!found) return null;
    const asStudent = own?.joined ? 'student' : 'invited';
    return {
      ...found,
      standing: isTeacher ? 'teacher' : asStudent,
      managed: own?.managed ?? false,
      teachers: teachers.map(({ username }) => username),
      students: (await countStudents(sql, id)).joined,
    };
  }
}

async function appoint(transaction: Transaction, id: string, teacher: User): Promise<void> {
  await transaction.lock(`classes of ${teacher.id}`);
  if ((await countTaught(transaction.sql, teacher.id)) >= MOST_CLASSES) {
    const detail = `The limit is ${MOST_CLASSES} classes for one teacher. Delete an old one first.`;
    throw refused('too-many-classes', detail);
  }
  await insertTeacher(transaction.sql, id, teacher.id);
}
