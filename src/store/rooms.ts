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

/** The rooms whose game has moved on since its messages were delivered, and that no courier holds. */
export async function waitingProjectIds(sql: Sql, now: number): Promise<string[]> {
  const rooms = await sql.selectFrom('rooms').select('project_id').where(isWaiting(now)).execute();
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
    .where(isWaiting(now))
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

function isWaiting(now: number): (eb: ExpressionBuilder<Tables, 'rooms'>) => Expression<SqlBool> {
  return (eb) => {
    const latest = eb.selectFrom('games').select('games.revision');
    return eb.and([
      eb('held_until', '<=', now),
      eb('rooms.revision', '<', latest.whereRef('games.id', '=', 'rooms.game_id')),
    ]);
  };
}
