// Taking back what a game earned.
import type { Sql } from './driver.ts';
import type { PairingRow } from './pairings.ts';
import type { RecordRow } from './records.ts';

export async function hasScore(sql: Sql, gameId: string): Promise<boolean> {
  const query = sql.selectFrom('scores').select('turns').where('game_id', '=', gameId);
  return (await query.execute()).length > 0;
}

export async function voidScore(sql: Sql, gameId: string): Promise<void> {
  await sql.updateTable('games').set({ score_voided: true }).where('id', '=', gameId).execute();
  await sql.deleteFrom('scores').where('game_id', '=', gameId).execute();
}

export async function takeFromRecord(
  sql: Sql,
  { user_id, kind, outcome }: RecordRow,
): Promise<void> {
  await sql
    .updateTable('records')
    .set((eb) => ({ games: eb('games', '-', 1) }))
    .where((eb) => eb.and({ user_id, kind, outcome }))
    .where('games', '>', 0)
    .execute();
}

/** Takes the game out of the user's rating history, and what it gained or lost out of all since. */
export async function refundRating(
  sql: Sql,
  own: { user_id: string; kind: string },
  gameId: string,
  firstRating: number,
): Promise<void> {
  const history = sql
    .selectFrom('rating_points')
    .select(['games', 'rating'])
    .where((eb) => eb.and(own));
  const point = await history.where('game_id', '=', gameId).executeTakeFirst();
  if (!point) return;
  const previous = await history.where('games', '=', point.games - 1).executeTakeFirst();
  const gain = point.rating - (previous?.rating ?? firstRating);

  await sql
    .deleteFrom('rating_points')
    .where((eb) => eb.and({ ...own, games: point.games }))
    .execute();
  // By way of negative numbers, since the key is checked row by row and in no set order.
  const points = sql.updateTable('rating_points').where((eb) => eb.and(own));
  await points
    .set((eb) => ({ games: eb.neg('games'), rating: eb('rating', '-', gain) }))
    .where('games', '>', point.games)
    .execute();
  await points
    .set((eb) => ({ games: eb(eb.neg('games'), '-', 1) }))
    .where('games', '<', 0)
    .execute();
  await sql
    .updateTable('ratings')
    .set((eb) => ({ games: eb('games', '-', 1), rating: eb('rating', '-', gain) }))
    .where((eb) => eb.and(own))
    .execute();
  await sql
    .deleteFrom('ratings')
    .where((eb) => eb.and({ ...own, games: 0 }))
    .execute();
}

/** Leaves the game's pairing aborted and without it. Gives the pairing as it was. */
export async function voidPairing(
  sql: Sql,
  tournament_id: string,
  game_id: string,
): Promise<PairingRow | undefined> {
  const pairing = await sql
    .selectFrom('pairings')
    .selectAll()
    .where((eb) => eb.and({ tournament_id, game_id }))
    .executeTakeFirst();
  await sql
    .updateTable('pairings')
    .set({ game_id: null, ending: 'aborted', first_points: 0, second_points: 0 })
    .where((eb) => eb.and({ tournament_id, game_id }))
    .execute();
  return pairing;
}
