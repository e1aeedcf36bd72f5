import type { Sql } from './driver.ts';

/** The latest game that is known to follow this one, without reading the events of either. */
export async function findLaterGameId(sql: Sql, id: string): Promise<string | null> {
  const links = await sql
    .selectFrom('games')
    .leftJoin('later_games', 'game_id', 'id')
    .select(['later_game_id', 'next_game_id'])
    .where('id', '=', id)
    .executeTakeFirst();
  return links?.later_game_id ?? links?.next_game_id ?? null;
}

export async function saveLaterGameId(sql: Sql, id: string, laterId: string): Promise<void> {
  await sql
    .insertInto('later_games')
    .columns(['game_id', 'later_game_id'])
    .expression((eb) =>
      eb
        .selectFrom('games')
        .select(['id', eb.val(laterId).as('later_game_id')])
        .where('id', '=', id),
    )
    .onConflict((conflict) => conflict.column('game_id').doUpdateSet({ later_game_id: laterId }))
    .execute();
}
