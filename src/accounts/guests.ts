import { Problem } from '../protocol/problem.ts';
import type { Sql } from '../store/driver.ts';
import { hasJoinedGame, hasJoinedTournament } from '../store/guests.ts';
import { isId } from '../store/ids.ts';
import type { User } from '../store/users.ts';

export function guestsOnlyPlay(): Problem {
  const detail = 'A guest sees only the games and tournaments that they have joined.';
  return new Problem(403, 'guest', `${detail} Make an account for the rest.`);
}

/** Refuses a guest who has no part in the game or tournament. */
export async function checkJoined(
  sql: Sql,
  user: User,
  { sort, id }: { sort: 'game' | 'tournament'; id: string },
): Promise<void> {
  if (user.role !== 'guest') return;
  const hasJoined = sort === 'game' ? hasJoinedGame : hasJoinedTournament;
  if (!isId(id) || !(await hasJoined(sql, user.id, id))) throw guestsOnlyPlay();
}
