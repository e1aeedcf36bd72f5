import type { Sql } from './driver.ts';

/** A verdict with its turn. Its other fields are the kind's own. */
export interface Judged {
  turn: number;
}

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
): Promise<Judged[]> {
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

/** A turn that has a verdict already keeps it. */
export async function insertVerdicts(sql: Sql, gameId: string, verdicts: Judged[]): Promise<void> {
  const rows = verdicts.map(({ turn, ...verdict }) => {
    return { game_id: gameId, turn, verdict: JSON.stringify(verdict) };
  });
  await sql
    .insertInto('reviews')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deleteVerdict(sql: Sql, gameId: string, turn: number): Promise<void> {
  await sql.deleteFrom('reviews').where('game_id', '=', gameId).where('turn', '=', turn).execute();
}
