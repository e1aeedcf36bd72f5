import type { Sql } from './driver.ts';

/** Turns count from 0. Verdicts are stored from the last turn backwards, with no gaps. */
export async function firstJudgedTurn(sql: Sql, gameId: string): Promise<number | undefined> {
  const query = sql.selectFrom('reviews').select('turn').where('game_id', '=', gameId);
  return (await query.orderBy('turn').limit(1).executeTakeFirst())?.turn;
}

/** The verdicts on the turns before `end`. */
export function readVerdicts(
  sql: Sql,
  gameId: string,
  end: number,
): Promise<{ turn: number; verdict: object }[]> {
  return sql
    .selectFrom('reviews')
    .select(['turn', 'verdict'])
    .where('game_id', '=', gameId)
    .where('turn', '<', end)
    .execute();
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
