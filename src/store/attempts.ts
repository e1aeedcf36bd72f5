import { sql as raw, type Selectable, type SelectQueryBuilder } from 'kysely';
import type { Sql } from './driver.ts';
import { prepared } from './prepared.ts';
import type { Tables } from './schema/index.ts';

export type AttemptRow = Selectable<Tables['attempts']>;
export type AttemptWithStudent = AttemptRow & { username: string; bot: boolean };
export type AttemptGame = Pick<Selectable<Tables['games']>, 'id' | 'turns' | 'outcomes' | 'reason'>;

/** Word for word as in the index of such attempts, which is used only if it is. */
const isActive = raw<boolean>`active`;

const attemptRows = prepared((sql, id: string) =>
  sql
    .selectFrom('attempts')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('attempts')
    .select(['username', 'bot'])
    .where('attempts.id', '=', id),
);

export async function findAttempt(sql: Sql, id: string): Promise<AttemptWithStudent | undefined> {
  return (await attemptRows(sql, id))[0];
}

export function activeAttemptOf(sql: Sql, userId: string): Promise<AttemptRow | undefined> {
  const own = sql.selectFrom('attempts').selectAll().where('user_id', '=', userId);
  return own.where(isActive).executeTakeFirst();
}

/** Those of every student or of one, by number. */
export function attemptsAt(sql: Sql, assignmentId: string, userId?: string): Promise<AttemptRow[]> {
  const all = sql.selectFrom('attempts').selectAll().where('assignment_id', '=', assignmentId);
  return (userId ? all.where('user_id', '=', userId) : all).orderBy('number').execute();
}

/** The half points of each student's best attempt. */
export async function bestAttemptsAt(
  sql: Sql,
  assignmentId: string,
  userId?: string,
): Promise<Map<string, number>> {
  const all = sql
    .selectFrom('attempts')
    .select((eb) => ['user_id', eb.fn.max('half_points').as('best')])
    .where('assignment_id', '=', assignmentId)
    .groupBy('user_id');
  const rows = await (userId ? all.where('user_id', '=', userId) : all).execute();
  return new Map(rows.map(({ user_id, best }) => [user_id, best]));
}

export async function studentsWithAttempts(sql: Sql, classId: string): Promise<Set<string>> {
  const rows = await sql
    .selectFrom('attempts')
    .innerJoin('assignments', 'assignments.id', 'assignment_id')
    .select('user_id')
    .distinct()
    .where('class_id', '=', classId)
    .execute();
  return new Set(rows.map(({ user_id }) => user_id));
}

export async function insertAttempt(sql: Sql, row: AttemptRow): Promise<void> {
  const outcomes = JSON.stringify(row.outcomes);
  await sql
    .insertInto('attempts')
    .values({ ...row, outcomes })
    .execute();
}

export async function saveProgress(sql: Sql, row: AttemptRow): Promise<void> {
  const { active, cut_short, game_id, waiting_since, half_points } = row;
  const outcomes = JSON.stringify(row.outcomes);
  await sql
    .updateTable('attempts')
    .set({ active, cut_short, game_id, waiting_since, half_points, outcomes })
    .where('id', '=', row.id)
    .execute();
}

/** In the order in which they were dealt. */
export function gamesOfAttempt(sql: Sql, attemptId: string): Promise<AttemptGame[]> {
  const games = sql.selectFrom('games').select(['id', 'turns', 'outcomes', 'reason']);
  return games.where('attempt_id', '=', attemptId).orderBy('serial').execute();
}

function dueAttempts(
  sql: Sql,
): SelectQueryBuilder<Tables, 'attempts', Pick<AttemptRow, 'id' | 'user_id'>> {
  return sql
    .selectFrom('attempts')
    .select(['id', 'user_id'])
    .where(isActive)
    .where((eb) => {
      const gameInPlay = eb
        .selectFrom('games')
        .select('serial')
        .whereRef('games.id', '=', 'game_id')
        .where('reason', 'is', null);
      return eb('cut_short', 'is not', null).or(eb.not(eb.exists(gameInPlay)));
    });
}

/** The attempts that have something to do: all of them, or this one if it has. */
export const everyDueAttempt = prepared(dueAttempts);
export const dueAttempt = prepared((sql, id: string) => dueAttempts(sql).where('id', '=', id));
