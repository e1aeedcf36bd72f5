import type { Sql } from './driver.ts';

const KEPT_FOR_MS = 60 * 60 * 1000;
const MOST_KEPT = 10_000;

export function findPost(sql: Sql, id: string): Promise<{ answer: string | null } | undefined> {
  return sql.selectFrom('form_posts').select('answer').where('id', '=', id).executeTakeFirst();
}

/** False if another request has claimed it. */
export async function claimPost(sql: Sql, id: string, at: number): Promise<boolean> {
  const claimed = await sql
    .insertInto('form_posts')
    .values({ id, answer: null, at })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  return claimed.length > 0;
}

export async function saveAnswer(sql: Sql, id: string, answer: string): Promise<void> {
  await sql.updateTable('form_posts').set({ answer }).where('id', '=', id).execute();
}

/** Does nothing if the post's answer is no longer the one given. */
export async function forgetPost(sql: Sql, id: string, answer: string | null): Promise<void> {
  await sql
    .deleteFrom('form_posts')
    .where('id', '=', id)
    .where('answer', answer === null ? 'is' : '=', answer)
    .execute();
}

export async function deleteOldPosts(sql: Sql, now: number): Promise<void> {
  const newest = sql.selectFrom('form_posts').select('id').orderBy('at', 'desc').limit(MOST_KEPT);
  await sql
    .deleteFrom('form_posts')
    .where((eb) => eb.or([eb('at', '<', now - KEPT_FOR_MS), eb('id', 'not in', newest)]))
    .execute();
}
