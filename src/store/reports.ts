import type { Insertable, SelectQueryBuilder } from 'kysely';
import { slicesOf } from '../engine/lists.ts';
import type { Report } from '../protocol/report.ts';
import { studentsOf } from './classes.ts';
import type { Sql } from './driver.ts';
import type { Tables } from './schema/index.ts';

const GAMES_AT_ONCE = 500;

/** Replaces the user's report of that reason in that game, and leaves them their newest `kept`. */
export async function saveReport(
  sql: Sql,
  row: Insertable<Tables['failure_reports']>,
  kept: number,
): Promise<void> {
  const { message, output, at, user_id } = row;
  await sql
    .insertInto('failure_reports')
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(['game_id', 'user_id', 'reason']).doUpdateSet({ message, output, at }),
    )
    .execute();
  const oldest = sql
    .selectFrom('failure_reports')
    .select(['game_id', 'reason'])
    .where('user_id', '=', user_id)
    .orderBy('at', 'desc')
    // SQLite takes no offset without a limit.
    .limit(Number.MAX_SAFE_INTEGER)
    .offset(kept);
  await sql
    .deleteFrom('failure_reports')
    .where('user_id', '=', user_id)
    .where((eb) => eb(eb.refTuple('game_id', 'reason'), 'in', oldest.$asTuple('game_id', 'reason')))
    .execute();
}

/** Oldest first. */
export function findReports(
  sql: Sql,
  viewerId: string,
  gameId: string,
): Promise<(Omit<Report, 'at'> & { at: number })[]> {
  return reportsFor(sql, viewerId)
    .innerJoin('users', 'users.id', 'failure_reports.user_id')
    .select(['username', 'failure_reports.reason', 'message', 'output', 'at'])
    .where('game_id', '=', gameId)
    .orderBy('at')
    .execute();
}

/** Those of the games that have a report which the viewer may read. */
export async function reportedGames(
  sql: Sql,
  viewerId: string,
  gameIds: readonly string[],
): Promise<Set<string>> {
  const reported = new Set<string>();
  for (const ids of slicesOf(gameIds, GAMES_AT_ONCE)) {
    const query = reportsFor(sql, viewerId).select('game_id').where('game_id', 'in', ids);
    for (const { game_id } of await query.execute()) reported.add(game_id);
  }
  return reported;
}

/** By user: the game of the latest report that the viewer may read, of those who have one. */
export async function lastReportedGames(
  sql: Sql,
  viewerId: string,
  userIds: readonly string[],
): Promise<Map<string, string>> {
  const latest = reportsFor(sql, viewerId).select('game_id').orderBy('at', 'desc').limit(1);
  const rows = await sql
    .selectFrom('users')
    .select((eb) => ['id', latest.where('user_id', '=', eb.ref('users.id')).as('gameId')])
    .where('id', 'in', ['', ...userIds])
    .execute();
  return new Map(rows.flatMap(({ id, gameId }) => (gameId === null ? [] : [[id, gameId]])));
}

/** Their own, and their students' once the game has ended: until then output may hold its secrets. */
function reportsFor(
  sql: Sql,
  viewerId: string,
): SelectQueryBuilder<Tables, 'failure_reports' | 'games', object> {
  return sql
    .selectFrom('failure_reports')
    .innerJoin('games', 'games.id', 'failure_reports.game_id')
    .where((eb) =>
      eb('user_id', '=', viewerId).or(
        eb('games.status', '=', 'ended').and('user_id', 'in', studentsOf(sql, viewerId)),
      ),
    );
}
