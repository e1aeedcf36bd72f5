import { createHash } from 'node:crypto';
import type { Insertable } from 'kysely';
import type { ListUpload, ListPreview } from '../../protocol/class-list.ts';
import { type ListCell, MOST_STUDENTS } from '../../protocol/class.ts';
import { malformed, refused } from '../../protocol/problem.ts';
import { insertMembers, saveStudents } from '../../store/class-lists.ts';
import type { Database } from '../../store/database.ts';
import type { Sql } from '../../store/driver.ts';
import { makeId } from '../../store/ids.ts';
import { managedByOthers } from '../../store/managed-accounts.ts';
import type { Tables } from '../../store/schema/index.ts';
import { deleteStudent, updateStudent } from '../../store/students.ts';
import type { User } from '../../store/users.ts';
import { checkNotArchived, classTaughtBy, lockTaughtClass } from '../access.ts';
import type { Entry, List } from './entries.ts';
import { describeRow, NO_LOGIN_COLUMN } from './faults.ts';
import { columnsOf } from './headings.ts';
import { MOST_ACCOUNTS } from './limits.ts';
import { Plan, type Step } from './plan.ts';
import { readList } from './read.ts';

type StudentValues = Omit<Insertable<Tables['students']>, 'class_id'>;

export async function previewList(
  { sql }: Database,
  teacher: User,
  id: string,
  request: ListUpload,
): Promise<ListPreview> {
  const list = await read(sql, teacher, id, request);
  const plan = await Plan.of(sql, teacher.id, id, list);
  checkLimits(plan);
  return previewOf(list, plan);
}

/** Does all that the list says, or nothing. To send it again changes nothing more. */
export async function addList(
  database: Database,
  teacher: User,
  id: string,
  request: ListUpload,
): Promise<ListPreview> {
  const list = await read(database.sql, teacher, id, request);
  if (!list.layout.login) throw refused('list-unclear', NO_LOGIN_COLUMN);
  return database.write(async (transaction) => {
    const { sql } = transaction;
    await lockTaughtClass(transaction, teacher, id);
    await transaction.lock('usernames');
    const plan = await Plan.of(sql, teacher.id, id, list);
    checkClear(plan);
    checkLimits(plan);

    const preview = previewOf(list, plan);
    const steps = plan.steps
      .filter(({ status }) => status !== 'skipped')
      .map((step) => ({ ...step, userId: step.account?.id ?? makeId() }));
    const students = steps.flatMap((step) => changeFor(plan, step, step.userId) ?? []);
    if (students.length === 0) return preview;
    if ((request.fingerprint ?? preview.fingerprint) !== preview.fingerprint) {
      throw refused(
        'list-changed',
        'The preview has changed, so nobody was added. Check it again.',
      );
    }

    for (const { displaced } of steps) {
      if (!displaced) continue;
      const unlisted = { real_name: null, list_cells: '[]' };
      if (displaced.joined) await updateStudent(sql, id, displaced.id, unlisted);
      else await deleteStudent(sql, id, displaced.id);
    }
    const members = steps
      .filter(({ status }) => status === 'new')
      .map(({ userId, entry }) => ({ id: userId, username: entry.username, ...entry.forms }));
    await insertMembers(sql, members);
    // Or one who is taken off a colleague's class would keep its accounts through their own.
    const ids = students.map(({ user_id }) => user_id);
    const others = new Set(await managedByOthers(sql, id, ids));
    const rows = students.map((student) => {
      const managed = student.managed && !others.has(student.user_id);
      return { ...student, managed, class_id: id };
    });
    await saveStudents(sql, rows);
    return preview;
  });
}

async function read(sql: Sql, teacher: User, id: string, request: ListUpload): Promise<List> {
  checkNotArchived(await classTaughtBy(sql, teacher, id));
  const { text, file, layout, usernames, skip } = request;
  if ((text === undefined) === (file === undefined)) throw malformed('Send either text or file');
  if (file && /[^\w+/=\s-]/.test(file)) throw malformed('file must be in base64');
  const bytes = file === undefined ? Buffer.from(text ?? '') : Buffer.from(file, 'base64');
  return readList(bytes, { layout, usernames, skip, aliasKey: teacher.id }, teacher.id);
}

function previewOf({ headings, layout }: List, { steps }: Plan): ListPreview {
  const rows = steps.map(({ entry, account, status, reason, check }) => {
    const { row, realName, schoolId } = entry;
    const { username } = account ?? entry;
    return { row, status, username, realName, schoolId, reason, check };
  });
  const fingerprint = createHash('sha256').update(JSON.stringify(rows)).digest('base64url');
  return { headings, layout, rows, fingerprint };
}

/** The student's row as it is to be, or `null` if it is so already. */
function changeFor(plan: Plan, { entry, status }: Step, userId: string): StudentValues | null {
  const stored = plan.students.get(userId);
  const cells = cellsToKeep(stored?.listCells ?? [], entry);
  // With neither a name nor the number, a teacher could not tell whose slip an alias is on.
  const real_name = entry.realName ?? stored?.realName ?? entry.number;
  const list_cells = JSON.stringify(cells);
  if (stored?.realName === real_name && JSON.stringify(stored.listCells) === list_cells)
    return null;
  const managed = status === 'new' || plan.made.has(userId);
  return { user_id: userId, joined: managed, managed, real_name, list_cells };
}

/** A later list with no ids, or a few logins pasted, must not wipe out what the marks go back with. */
function cellsToKeep(stored: ListCell[], { cells, schoolId }: Entry): ListCell[] {
  const filled = stored.filter(({ value }) => value).map(({ heading }) => heading);
  const hadId = columnsOf(filled, 'id').length > 0;
  const isFuller = hadId === (schoolId !== null) ? stored.length > cells.length : hadId;
  return isFuller ? stored : cells;
}

function checkClear({ steps }: Plan): void {
  const unclear = steps.filter(({ status }) => status === 'unclear');
  if (unclear.length === 0) return;
  const rows = unclear.map(({ entry, reason }) => describeRow(entry, reason ?? ''));
  throw refused('list-unclear', ['Nobody was added. Mend these rows:', ...rows].join('\n'));
}

function checkLimits({ steps, students, made }: Plan): void {
  const count = (status: Step['status']): number =>
    steps.filter((step) => step.status === status).length;
  if (students.size + count('new') + count('existing') > MOST_STUDENTS) {
    throw refused('class-full', `The limit is ${MOST_STUDENTS} students in one class`);
  }
  if (count('new') > 0 && made.size + count('new') > MOST_ACCOUNTS) {
    const detail = `The limit is ${MOST_ACCOUNTS} accounts in one teacher's classes, and yours have ${made.size}. Delete an old class first.`;
    throw refused('too-many-accounts', detail);
  }
}
