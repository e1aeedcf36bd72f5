import { Problem, refused } from '../protocol/problem.ts';
import { type ClassRow, findClass, findStanding, type Standing } from '../store/classes.ts';
import type { Sql } from '../store/driver.ts';
import { isId } from '../store/ids.ts';
import type { User } from '../store/users.ts';

/** A class of the user's own. To anyone else, an admin too, it is as if there were none. */
export async function classOf(
  sql: Sql,
  user: User,
  id: string,
): Promise<ClassRow & { standing: Standing }> {
  const standing = isId(id) ? await findStanding(sql, id, user.id) : null;
  const found = standing && (await findClass(sql, id));
  if (!found) throw new Problem(404, 'unknown-class', 'You are in no such class');
  return { ...found, standing };
}

export async function classTaughtBy(sql: Sql, user: User, id: string): Promise<ClassRow> {
  const { standing, ...found } = await classOf(sql, user, id);
  if (standing === 'teacher') return found;
  throw new Problem(403, 'not-teacher', 'Only a teacher of this class may do that');
}

export function checkNotArchived({ archived }: ClassRow): void {
  if (archived) throw refused('class-archived', 'This class is archived');
}
