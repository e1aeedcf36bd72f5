import type { Sql } from './driver.ts';

/** Whether the user has a seat in the game, or has entered its tournament. */
export async function hasJoinedGame(sql: Sql, userId: string, id: string): Promise<boolean> {
  const seat = sql.selectFrom('seats').select('game_id').where('game_id', '=', id);
  const entry = sql
    .selectFrom('games')
    .innerJoin('entrants', 'entrants.tournament_id', 'games.tournament_id')
    .select('games.id as game_id')
    .where('games.id', '=', id)
    .where('user_id', '=', userId);
  return (await seat.where('player_id', '=', userId).unionAll(entry).execute()).length > 0;
}

export async function hasJoinedTournament(sql: Sql, userId: string, id: string): Promise<boolean> {
  const entrants = sql.selectFrom('entrants').select('user_id').where('tournament_id', '=', id);
  return (await entrants.where('user_id', '=', userId).executeTakeFirst()) !== undefined;
}
