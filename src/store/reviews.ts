import type { Sql } from './driver.ts';

/** Turns count from 1. Verdicts are stored from the last turn backwards, with no gaps. */
export async function firstJudgedTurn(sql: Sql, gameId: string): Promise<number | undefined> {
  const query = sql.selectFrom('reviews').select('turn').where('game_id', '=', gameId);
  return (await query.orderBy('turn').limit(1).executeTakeFirst())?.turn;
}

/** From turn `last` backwards. */
export async function readVerdicts(
  sql: Sql,
  gameId: string,
  last: number,
  limit: number,
): Promise<{ turn: number }[]> {
  const rows = await sql
    .selectFrom('reviews')
    .select(['turn', 'verdict'])
    .where('game_id', '=', gameId)
    .where('turn', '<=', last)
    .orderBy('turn', 'desc')
    .limit(limit)
    .execute();
  return rows.map(({ turn, verdict }) => ({ turn, ...verdict }));
}

export async function insertVerdict(
  sql: Sql,
  gameId: string,
  turn: number,
  verdict: object,
): Promise<void> {
  await sql
    .insertInto('reviews')
    .values({ game_id: gameId, turn, verdict: JSON.stringify(verdict) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
