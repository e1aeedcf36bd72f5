import type { ListRow } from '../../protocol/class-list.ts';
import { findAccountsMadeFor, type Listed } from '../../store/class-lists.ts';
import { listTeachers } from '../../store/classes.ts';
import type { Sql } from '../../store/driver.ts';
import { findStudents, type StudentRow } from '../../store/students.ts';
import type { Entry, List } from './entries.ts';
import { agrees, hasId, hasOtherLogin, matchStudents } from './matching.ts';
import { Namesakes } from './namesakes.ts';

/** What becomes of one row. */
export interface Step extends Pick<ListRow, 'status' | 'reason' | 'check'> {
  entry: Entry;
  /** The older account that the row stands for. */
  account?: Pick<Listed, 'id' | 'username'>;
  /** Whom the row stood for until the teacher gave it another username. */
  displaced?: StudentRow;
}

type Verdict = Omit<Step, 'entry' | 'displaced'>;

/** Decides what a list means for one class, and changes nothing. */
export class Plan {
  readonly steps: Step[];
  /** The accounts that this teacher's lists made, in any class. */
  readonly made: Map<string, Listed>;
  /** The row that stands for each account. */
  private readonly rows = new Map<string, number>();

  private constructor(
    private readonly list: List,
    private readonly namesakes: Namesakes,
    private readonly teachers: Set<string>,
    readonly students: Map<string, StudentRow>,
    /** Each of `made`, once for every class that manages it. */
    listed: Listed[],
  ) {
    this.made = byId(listed);
    const elsewhere = listed.filter(({ id }) => !students.get(id)?.listCells.length);
    const matches = matchStudents(list, [...students.values(), ...elsewhere]);
    for (const [entry, student] of matches) {
      if (this.keeps(entry, student)) this.rows.set(student.id, entry.row);
    }
    this.steps = list.entries.map((entry) => this.stepFor(entry, matches.get(entry)));
  }

  static async of(sql: Sql, teacherId: string, classId: string, list: List): Promise<Plan> {
    return new Plan(
      list,
      await Namesakes.of(sql, list.entries),
      new Set((await listTeachers(sql, classId)).map(({ id }) => id)),
      byId(await findStudents(sql, classId)),
      await findAccountsMadeFor(sql, teacherId),
    );
  }

  private stepFor(entry: Entry, match: Listed | undefined): Step {
    if (entry.skipped) return { entry, status: 'skipped', reason: entry.skipped, check: false };
    if (entry.fault) return { entry, ...unclear(entry.fault) };
    if (!match) return { entry, ...this.byUsername(entry) };
    if (this.keeps(entry, match)) return { entry, ...this.standFor(entry, match) };
    if (!entry.typed) return { entry, ...mayBeAnother(match) };
    const displaced = agrees(this.list, entry, match) ? this.students.get(match.id) : undefined;
    return { entry, ...this.byUsername(entry), displaced };
  }

  /** Whether the row still stands for the student whom it matches. Nobody is made two accounts. */
  private keeps(entry: Entry, student: Listed): boolean {
    if (entry.typed && this.namesakes.holderOf(entry)?.id === student.id) return true;
    const isManaged = this.students.get(student.id)?.managed ?? false;
    return agrees(this.list, entry, student) && (!entry.typed || isManaged);
  }

  private byUsername(entry: Entry): Verdict {
    const holder = this.namesakes.holderOf(entry);
    if (!holder || holder.role === 'guest' || entry.nameFault) {
      const fault = this.namesakes.claim(entry);
      return fault ? unclear(fault) : { status: 'new', reason: null, check: false };
    }
    if (this.teachers.has(holder.id)) {
      return {
        status: 'skipped',
        reason: 'A teacher of this class has this username',
        check: true,
      };
    }
    const row = this.rows.get(holder.id);
    if (row) return unclear(`Row ${row} has the same username`);
    const listed = this.made.get(holder.id) ?? this.students.get(holder.id);
    if (listed && !entry.typed) {
      if (hasOtherLogin(this.list, entry, listed) || !agrees(this.list, entry, listed)) {
        return mayBeAnother(listed);
      }
    }
    this.rows.set(holder.id, entry.row);
    return this.standFor(entry, holder);
  }

  private standFor(entry: Entry, account: Pick<Listed, 'id' | 'username'>): Verdict {
    const student = this.students.get(account.id);
    const status = student ? 'known' : 'existing';
    if (student?.managed || this.made.has(account.id)) {
      const reason = student ? null : 'Has an account from another of your classes';
      // Two classes can each have a Sam, with the login "sam".
      const earlier = this.made.get(account.id);
      const isSameId = earlier !== undefined && hasId(this.list, entry, earlier);
      const isSure = entry.login.includes('@') || (entry.login !== '' && isSameId);
      return { status, account, reason, check: !student && !isSure };
    }
    // Anyone can sign up under a classmate's login, and would then get that classmate's marks.
    const reason = `Whoever has the account "${account.username}" ${stateOf(student)}. If that is not this student, give this row another username`;
    return { status, account, reason, check: true };
  }
}

function byId<T extends { id: string }>(items: T[]): Map<string, T> {
  return new Map(items.map((item) => [item.id, item]));
}

function stateOf(student: StudentRow | undefined): string {
  if (!student) return 'will be asked to join, and gets no slip';
  if (student.declined) return 'has declined to join, or has left';
  return student.joined ? 'has joined the class' : 'has been asked to join';
}

function unclear(reason: string): Verdict {
  return { status: 'unclear', reason, check: true };
}

function mayBeAnother({ username, realName }: Listed): Verdict {
  return unclear(
    `An earlier list had ${realName ?? 'another login'} as "${username}". Give this row that username if it is the same student, and another if not`,
  );
}
