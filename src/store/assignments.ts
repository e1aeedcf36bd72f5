import type { Selectable, Updateable } from 'kysely';
import type { Sql } from './driver.ts';
import { prepared } from './prepared.ts';
import type { Tables } from './schema/index.ts';

export type AssignmentRow = Selectable<Tables['assignments']>;

const assignmentRows = prepared((sql, id: string) =>
  sql.selectFrom('assignments').selectAll().where('id', '=', id),
);

export async function findAssignment(sql: Sql, id: string): Promise<AssignmentRow | undefined> {
  return (await assignmentRows(sql, id))[0];
}

/** Oldest first. */
export function listAssignments(sql: Sql, classId: string): Promise<AssignmentRow[]> {
  const all = sql.selectFrom('assignments').selectAll().where('class_id', '=', classId);
  return all.orderBy('created_at').orderBy('name').execute();
}

export async function insertAssignment(sql: Sql, row: AssignmentRow): Promise<void> {
  const json = {
    options: JSON.stringify(row.options),
    levels: JSON.stringify(row.levels),
    clock: JSON.stringify(row.clock),
  };
  await sql
    .insertInto('assignments')
    .values({ ...row, ...json })
    .execute();
}

export async function updateAssignment(
  sql: Sql,
  id: string,
  fields: Updateable<Tables['assignments']>,
): Promise<void> {
  await sql.updateTable('assignments').set(fields).where('id', '=', id).execute();
}

export async function deleteAssignment(sql: Sql, id: string): Promise<void> {
  await sql.deleteFrom('assignments').where('id', '=', id).execute();
}

/** By student. */
export async function extraAttemptsAt(
  sql: Sql,
  assignmentId: string,
): Promise<Map<string, number>> {
  const all = sql.selectFrom('extra_attempts').select(['user_id', 'count']);
  const rows = await all.where('assignment_id', '=', assignmentId).execute();
  return new Map(rows.map(({ user_id, count }) => [user_id, count]));
}

export async function saveExtraAttempts(sql: Sql, row: Tables['extra_attempts']): Promise<void> {
  await sql
    .insertInto('extra_attempts')
    .values(row)
    .onConflict((key) =>
      key.columns(['assignment_id', 'user_id']).doUpdateSet({ count: row.count }),
    )
    .execute();
}
