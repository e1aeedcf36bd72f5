// What the pages and the API of classes both do with more than one service.
import type { FastifyReply, FastifyRequest } from 'fastify';
import { guestsOnlyPlay } from '../accounts/guests.ts';
import { unknownCode } from '../accounts/join-codes.ts';
import { checkNotArchived, classTaughtBy } from '../classes/access.ts';
import type { Enrolment } from '../protocol/class.ts';
import type { JoinCode } from '../protocol/join.ts';
import { malformed } from '../protocol/problem.ts';
import type { StoredCode } from '../store/join-codes.ts';
import type { User } from '../store/users.ts';
import { logIn, userOf } from './callers.ts';
import { issueCode } from './join-codes.ts';
import type { Parlour } from './parlour.ts';

/** The class's code, which is made if it has none. */
export async function openCode(
  parlour: Parlour,
  request: FastifyRequest,
  id: string,
): Promise<JoinCode> {
  checkNotArchived(await classTaughtBy(parlour.database.sql, userOf(request), id));
  return issueCode(parlour, request, { sort: 'class', id });
}

/** Joins as the caller, or signs up and logs in. Gives the student. */
export async function joinByCode(
  parlour: Parlour,
  reply: FastifyReply,
  { sort, id }: StoredCode,
  { realName, account }: Enrolment,
): Promise<User> {
  const { request } = reply;
  if (sort !== 'class') throw unknownCode();
  const caller = request.login?.user;
  const isGuest = caller?.role === 'guest';
  if (!account) {
    if (isGuest) throw guestsOnlyPlay();
    await parlour.enrolments.join(userOf(request), id, realName);
    return userOf(request);
  }
  if (caller && !isGuest) throw malformed('You are logged in. Log out before you sign up again.');
  const user = await parlour.enrolments.signUp({ account, realName }, request.ip, id, caller);
  await logIn(parlour, reply, user);
  return user;
}

/** Enters every student who has joined the class, or none. */
export async function enterClass(
  { students, tournaments }: Parlour,
  teacher: User,
  id: string,
  tournamentId: string,
): Promise<void> {
  const joined = (await students.list(teacher, id)).filter((student) => student.joined);
  const usernames = joined.map(({ username }) => username);
  await tournaments.enter(tournamentId, teacher, usernames);
}
