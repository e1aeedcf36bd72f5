import type { ExpressionBuilder, Expression, Selectable, SqlBool, Updateable } from 'kysely';
import type { Sql } from './driver.ts';
import type { Tables } from './schema/index.ts';

export type Room = Selectable<Tables['rooms']>;

export async function findRoomGameId(sql: Sql, projectId: string): Promise<string | undefined> {
  const query = sql.selectFrom('rooms').select('game_id').where('project_id', '=', projectId);
  return (await query.executeTakeFirst())?.game_id;
}

export async function insertRoom(sql: Sql, projectId: string, gameId: string): Promise<void> {
  await sql
    .insertInto('rooms')
    .values({ project_id: projectId, game_id: gameId, delivered: 0, revision: 0, held_until: 0 })
    .execute();
}

export async function deleteRoomOf(sql: Sql, gameId: string): Promise<void> {
  await sql.deleteFrom('rooms').where('game_id', '=', gameId).execute();
}

/** Only a room that is awake is looked at for messages that a failure has left. */
export async function wakeRoom(sql: Sql, projectId: string, until: number): Promise<void> {
  await sql
    .updateTable('rooms')
    .set({ awake_until: until })
    .where('project_id', '=', projectId)
    .execute();
}

/** Those that have been quiet for a while and are owed nothing. */
export async function putRoomsToSleep(sql: Sql, now: number): Promise<void> {
  await sql
    .updateTable('rooms')
    .set({ awake_until: null })
    .where('awake_until', '<=', now)
    .where((eb) => eb.not(isBehind(eb)))
    .execute();
}

/** The rooms whose game has moved on since its messages were delivered, and that no courier holds. */
export async function waitingProjectIds(sql: Sql, now: number): Promise<string[]> {
  const rooms = await sql
    .selectFrom('rooms')
    .select('project_id')
    .where('awake_until', 'is not', null)
    .where('held_until', '<=', now)
    .where(isBehind)
    .execute();
  return rooms.map(({ project_id }) => project_id);
}

/** Gives the room to a courier, if it is waiting for one. */
export function holdRoom(
  sql: Sql,
  projectId: string,
  now: number,
  hold: Pick<Room, 'courier' | 'held_until'>,
): Promise<Room | undefined> {
  return sql
    .updateTable('rooms')
    .set(hold)
    .where('project_id', '=', projectId)
    .where('held_until', '<=', now)
    .where(isBehind)
    .returningAll()
    .executeTakeFirst();
}

/** Returns false, and changes nothing, if another courier has taken the room over. */
export async function updateHeldRoom(
  sql: Sql,
  { project_id, courier }: Room,
  fields: Updateable<Tables['rooms']>,
): Promise<boolean> {
  const { numUpdatedRows } = await sql
    .updateTable('rooms')
    .set(fields)
    .where('project_id', '=', project_id)
    .where('courier', '=', courier)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

function isBehind(eb: ExpressionBuilder<Tables, 'rooms'>): Expression<SqlBool> {
  const latest = eb.selectFrom('games').select('games.revision');
  return eb('rooms.revision', '<', latest.whereRef('games.id', '=', 'rooms.game_id'));
}
