import type { Insertable } from 'kysely';
import { slicesOf } from '../engine/lists.ts';
import type { Sql } from './driver.ts';
import type { Tables } from './schema/index.ts';

const USERS_AT_ONCE = 500;

/** A user, and one of the nodes that has or had a program of theirs, if any does. */
export interface ActivityRow {
  id: string;
  seen_at: number | null;
  node_id: string | null;
  kinds: string[] | null;
  expires_at: number | null;
  renewed_at: number | null;
}

export async function findActivity(sql: Sql, userIds: readonly string[]): Promise<ActivityRow[]> {
  const users = sql
    .selectFrom('users')
    .leftJoin('programs', 'programs.user_id', 'users.id')
    .leftJoin('nodes', 'nodes.id', 'programs.node_id')
    .select(['users.id', 'seen_at', 'node_id', 'kinds', 'nodes.expires_at', 'renewed_at']);
  const rows: ActivityRow[] = [];
  for (const ids of slicesOf(userIds, USERS_AT_ONCE)) {
    rows.push(...(await users.where('users.id', 'in', ids).execute()));
  }
  return rows;
}

export async function saveSeen(sql: Sql, userIds: readonly string[], at: number): Promise<void> {
  for (const ids of slicesOf(userIds, USERS_AT_ONCE)) {
    await sql.updateTable('users').set({ seen_at: at }).where('id', 'in', ids).execute();
  }
}

/** False if the node had no lease, and so has no rows of `programs` either. */
export async function renewNode(sql: Sql, node: Insertable<Tables['nodes']>): Promise<boolean> {
  const { id, ...times } = node;
  const renewal = sql.updateTable('nodes').set(times).where('id', '=', id);
  if ((await renewal.executeTakeFirst()).numUpdatedRows > 0) return true;
  await sql.insertInto('nodes').values(node).execute();
  return false;
}

/** A user with no kinds has no program on that node. */
export async function savePrograms(
  sql: Sql,
  nodeId: string,
  programs: readonly { userId: string; kinds: string[] }[],
): Promise<void> {
  for (const slice of slicesOf(programs, USERS_AT_ONCE)) {
    const ids = slice.map(({ userId }) => userId);
    const stored = sql.deleteFrom('programs').where('node_id', '=', nodeId);
    await stored.where('user_id', 'in', ids).execute();
    const rows = slice
      .filter(({ kinds }) => kinds.length > 0)
      .map(({ userId, kinds }) => ({ user_id: userId, kinds: JSON.stringify(kinds) }))
      .map((row) => ({ ...row, node_id: nodeId }));
    if (rows.length > 0) await sql.insertInto('programs').values(rows).execute();
  }
}

/** The users of a node that has stopped or died were last seen when it last renewed its lease. */
export async function deleteLapsedNodes(sql: Sql, playTime: number): Promise<void> {
  const lapsed = sql.selectFrom('nodes').selectAll().where('expires_at', '<=', playTime);
  for (const { id, renewed_at } of await lapsed.execute()) {
    await sql
      .updateTable('users')
      .set({ seen_at: renewed_at })
      .where('id', 'in', sql.selectFrom('programs').select('user_id').where('node_id', '=', id))
      .where('seen_at', '<', renewed_at)
      .execute();
    await sql.deleteFrom('nodes').where('id', '=', id).execute();
  }
}
