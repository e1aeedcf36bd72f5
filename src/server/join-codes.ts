import type { FastifyReply, FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import { spellCode } from '../accounts/join-codes.ts';
import type { JoinCode } from '../protocol/join.ts';
import type { StoredCode, Target } from '../store/join-codes.ts';
import type { User } from '../store/users.ts';
import { sharedOriginOf } from './addresses.ts';
import { cookieOptions, SESSION_COOKIE } from './callers.ts';
import type { Parlour } from './parlour.ts';

/** The address of a route that takes a code. */
export const byCode = {
  params: Type.Object({ code: Type.String() }),
  querystring: Type.Object({
    key: Type.Optional(Type.String({ description: "From the code's link" })),
  }),
};

/** The target's code, for a caller who may hand it out. */
export async function issueCode(
  { joinCodes }: Parlour,
  request: FastifyRequest,
  target: Target,
): Promise<JoinCode> {
  const stored = await joinCodes.issue(target, request.ip);
  return {
    code: spellCode(stored),
    link: sharedOriginOf(request) + joinPath(stored),
    expiresAt: new Date(stored.expiresAt).toISOString(),
  };
}

export function joinPath(stored: StoredCode): string {
  return `/join/${spellCode(stored)}?key=${stored.key}`;
}

/** Joins the caller to a game or a tournament. One with no login is logged in as a new guest. */
export async function acceptInvitation(
  { invitations }: Parlour,
  reply: FastifyReply,
  target: Target,
  name = '',
): Promise<User> {
  const { request } = reply;
  if (request.login) {
    await invitations.join(target, request.login.user);
    return request.login.user;
  }
  const { user, secret } = await invitations.joinAsGuest(target, name, request.ip);
  reply.setCookie(SESSION_COOKIE, secret, cookieOptions(request));
  return user;
}
