import type { Sql } from './driver.ts';
import type { User } from './users.ts';

export interface Seek {
  userId: string;
  kind: string;
  /** Equal for seeks that may be paired. */
  terms: string;
}

/** The game that the user's seek was paired into, while that game lasts. */
export async function findPairing(sql: Sql, { userId, kind }: Seek): Promise<string | undefined> {
  const row = await sql
    .selectFrom('seeks')
    .innerJoin('games', 'games.id', 'seeks.game_id')
    .select('games.id')
    .where('user_id', '=', userId)
    .where('seeks.kind', '=', kind)
    .where('reason', 'is', null)
    .executeTakeFirst();
  return row?.id;
}

export function findPartner(sql: Sql, seek: Seek, now: number): Promise<User | undefined> {
  return sql
    .selectFrom('seeks')
    .innerJoin('users', 'users.id', 'seeks.user_id')
    .select(['id', 'username', 'bot', 'role'])
    .where('user_id', '<>', seek.userId)
    .where('kind', '=', seek.kind)
    .where('terms', '=', seek.terms)
    .where('game_id', 'is', null)
    .where('expires_at', '>', now)
    .limit(1)
    .executeTakeFirst();
}

export async function saveSeek(
  sql: Sql,
  { userId, kind, terms }: Seek,
  expiresAt: number,
  gameId: string | null,
): Promise<void> {
  const values = { terms, expires_at: expiresAt, game_id: gameId };
  await sql
    .insertInto('seeks')
    .values({ user_id: userId, kind, ...values })
    .onConflict((conflict) => conflict.columns(['user_id', 'kind']).doUpdateSet(values))
    .execute();
}

export async function deleteSeek(sql: Sql, userId: string, kind: string): Promise<void> {
  await sql.deleteFrom('seeks').where('user_id', '=', userId).where('kind', '=', kind).execute();
}
