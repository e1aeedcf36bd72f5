import { NEVER } from '../engine/clock.ts';
import type { Sql } from './driver.ts';

/** The games whose clock runs though their kind is not hosted, or is paused though it is. */
export function misjudgedClocks(
  sql: Sql,
  hosted: string[],
): Promise<{ id: string; kind: string }[]> {
  return sql
    .selectFrom('games')
    .select(['id', 'kind'])
    .where('deadline', '>=', 0)
    .where((eb) => {
      const isHosted = eb.or(hosted.map((kind) => eb('kind', '=', kind)));
      return eb.or([
        eb.and([isHosted, eb('deadline', '=', NEVER)]),
        eb.and([eb.not(isHosted), eb('deadline', '<', NEVER)]),
      ]);
    })
    .execute();
}

export async function oweResignation(sql: Sql, gameId: string, playerId: string): Promise<void> {
  await sql
    .insertInto('owed_resignations')
    .columns(['game_id', 'player_id'])
    .expression((eb) =>
      eb
        .selectFrom('games')
        .select(['id', eb.val(playerId).as('player_id')])
        .where('id', '=', gameId),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function owedResignations(
  sql: Sql,
  hosted: string[],
): Promise<{ gameId: string; playerId: string }[]> {
  // As a subquery, so that the search starts from this small table.
  const game = sql.selectFrom('games').select('kind');
  return sql
    .selectFrom('owed_resignations')
    .select(['game_id as gameId', 'player_id as playerId'])
    .where((eb) =>
      eb.or(hosted.map((kind) => eb(game.where('id', '=', eb.ref('game_id')), '=', kind))),
    )
    .execute();
}

export async function deleteOwedResignation(
  sql: Sql,
  gameId: string,
  playerId: string,
): Promise<void> {
  await sql
    .deleteFrom('owed_resignations')
    .where('game_id', '=', gameId)
    .where('player_id', '=', playerId)
    .execute();
}
