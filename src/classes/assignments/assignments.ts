import { levels as allLevels, type Level } from '../../engine/computer.ts';
import { checkComputerCanPlay, computerAt } from '../../play/computer-of.ts';
import type { HostedKind, Kinds } from '../../play/kinds.ts';
import type { Assignment, AssignmentChange, NewAssignment } from '../../protocol/assignment.ts';
import { malformed, refused } from '../../protocol/problem.ts';
import {
  type AssignmentRow,
  deleteAssignment,
  insertAssignment,
  listAssignments,
  saveExtraAttempts,
  updateAssignment,
} from '../../store/assignments.ts';
import type { Database, Transaction } from '../../store/database.ts';
import { makeId } from '../../store/ids.ts';
import type { User } from '../../store/users.ts';
import { classOf, lockTaughtClass, studentNamed } from '../access.ts';
import { assignmentOf } from './access.ts';
import { gamesIn } from './marking.ts';

const MOST_ASSIGNMENTS = 50;
const MOST_GAMES = 200;

/** Setting assignments. Their games are fixed from the start, so that all marks mean the same. */
export class Assignments {
  constructor(
    private readonly database: Database,
    private readonly kinds: Kinds,
    private readonly now: () => number,
  ) {}

  async list(user: User, classId: string): Promise<Assignment[]> {
    const { sql } = this.database;
    await classOf(sql, user, classId);
    return (await listAssignments(sql, classId)).map(describeAssignment);
  }

  async get(user: User, id: string): Promise<Assignment> {
    return describeAssignment(await assignmentOf(this.database.sql, user, id));
  }

  create(teacher: User, classId: string, request: NewAssignment): Promise<Assignment> {
    return this.database.write(async (transaction) => {
      await lockTaughtClass(transaction, teacher, classId);
      const others = await listAssignments(transaction.sql, classId);
      if (others.length >= MOST_ASSIGNMENTS) {
        const detail = `The limit is ${MOST_ASSIGNMENTS} assignments for one class`;
        throw refused('too-many-assignments', detail);
      }
      const row = this.draft(classId, request);
      checkName(row, others);
      await insertAssignment(transaction.sql, row);
      return describeAssignment(row);
    });
  }

  change(teacher: User, id: string, change: AssignmentChange): Promise<Assignment> {
    return this.database.write(async (transaction) => {
      const row = await beginChange(transaction, teacher, id);
      const fields = {
        name: change.name?.trim() ?? row.name,
        deadline: change.deadline ? timeOf(change.deadline) : row.deadline,
        attempts: change.attempts ?? row.attempts,
      };
      checkName({ ...row, ...fields }, await listAssignments(transaction.sql, row.class_id));
      await updateAssignment(transaction.sql, id, fields);
      return describeAssignment({ ...row, ...fields });
    });
  }

  /** With its attempts. A game of theirs that is in play is played out. Returns the class's id. */
  delete(teacher: User, id: string): Promise<string> {
    return this.database.write(async (transaction) => {
      const { class_id } = await beginChange(transaction, teacher, id);
      await deleteAssignment(transaction.sql, id);
      return class_id;
    });
  }

  /** `count` is in all, so a grant that is sent twice is one grant. */
  grant(teacher: User, id: string, username: string, count: number): Promise<void> {
    return this.database.write(async (transaction) => {
      const { sql } = transaction;
      const { class_id } = await beginChange(transaction, teacher, id);
      const student = await studentNamed(sql, class_id, username);
      await saveExtraAttempts(sql, { assignment_id: id, user_id: student.id, count });
    });
  }

  private draft(classId: string, request: NewAssignment): AssignmentRow {
    const kind = this.kinds.named(request.kind);
    const options = kind.parseOptions(request.options);
    const levels = allLevels.filter((level) => request.levels?.includes(level));
    const row = {
      id: makeId(),
      class_id: classId,
      name: request.name.trim(),
      kind: kind.id,
      options,
      seats: seatsFor(kind, levels),
      levels,
      games_per_seat: request.gamesPerSeat,
      clock: { increment: 0, ...request.clock },
      deadline: timeOf(request.deadline),
      attempts: request.attempts,
      created_at: this.now(),
    };
    checkComputerCanPlay(kind, options, levels.map(computerAt));
    if (row.deadline <= row.created_at) throw malformed('deadline must be in the future');
    if (gamesIn(row) > MOST_GAMES) {
      const detail = `gamesPerSeat would make ${gamesIn(row)} games in one attempt, and the limit is ${MOST_GAMES}`;
      throw malformed(detail);
    }
    return row;
  }
}

export function describeAssignment(row: AssignmentRow): Assignment {
  const { id, name, kind, options, levels, clock, attempts } = row;
  return {
    id,
    classId: row.class_id,
    name,
    kind,
    options,
    levels,
    gamesPerSeat: row.games_per_seat,
    games: gamesIn(row),
    clock,
    deadline: new Date(row.deadline).toISOString(),
    attempts,
  };
}

/** Gives the assignment, which no other node can change until the transaction ends. */
async function beginChange(
  transaction: Transaction,
  teacher: User,
  id: string,
): Promise<AssignmentRow> {
  const { class_id } = await assignmentOf(transaction.sql, teacher, id);
  await lockTaughtClass(transaction, teacher, class_id);
  return assignmentOf(transaction.sql, teacher, id);
}

/** The smallest table at which the student meets the computer, or else plays alone. */
function seatsFor({ seats, title }: HostedKind, levels: Level[]): number {
  if (levels.length === 0 && seats.min > 1) throw malformed('levels must include at least one');
  if (levels.length > 0 && seats.max === 1) {
    throw malformed(`levels must be left out, since ${title} is played alone`);
  }
  return Math.max(seats.min, levels.length > 0 ? 2 : 1);
}

/** A school's system tells the columns of marks apart by their names. */
function checkName({ id, name }: AssignmentRow, all: AssignmentRow[]): void {
  if (all.some((other) => other.id !== id && other.name === name)) {
    throw malformed('name must differ from those of the class’s other assignments');
  }
}

function timeOf(deadline: string): number {
  const time = Date.parse(deadline);
  // The format allows a leap second, and a year that a change of zone gives a fifth digit.
  if (new Date(time).getUTCFullYear() <= 9999 && time > 0) return time;
  throw malformed('deadline must be an ordinary date and time');
}
