import type { Selectable } from 'kysely';
import type { Sql } from './driver.ts';
import type { Tables } from './schema/index.ts';

export type RecordRow = Selectable<Tables['records']>;

export function findRecords(sql: Sql, userId: string): Promise<RecordRow[]> {
  return sql.selectFrom('records').selectAll().where('user_id', '=', userId).execute();
}

export async function addToRecords(sql: Sql, additions: RecordRow[]): Promise<void> {
  if (additions.length === 0) return;
  // A statement may change a row only once. They go in one order, so that nodes cannot deadlock.
  const totals = new Map<string, RecordRow>();
  for (const row of additions) {
    const name = `${row.user_id} ${row.kind} ${row.outcome}`;
    totals.set(name, { ...row, games: row.games + (totals.get(name)?.games ?? 0) });
  }
  await sql
    .insertInto('records')
    .values([...totals].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row))
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'kind', 'outcome'])
        .doUpdateSet((eb) => ({ games: eb('records.games', '+', eb.ref('excluded.games')) })),
    )
    .execute();
}
