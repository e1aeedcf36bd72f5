import { Problem } from '../protocol/problem.ts';
import type { User } from '../store/users.ts';

/** An admin may do all that a teacher may. */
export function hasRole({ role }: User, least: 'teacher' | 'admin'): boolean {
  return role === 'admin' || role === least;
}

export function checkRole(user: User, least: 'teacher' | 'admin'): void {
  if (hasRole(user, least)) return;
  if (least === 'admin') throw new Problem(403, 'not-admin', 'Only an admin may do that');
  throw new Problem(403, 'not-teacher', 'Only a teacher may do that. An admin appoints teachers.');
}
