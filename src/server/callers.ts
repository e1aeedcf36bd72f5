import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Login, SESSION_SECONDS } from '../accounts/logins.ts';
import { stepDown } from '../admin/people.ts';
import { isRecord } from '../protocol/parse.ts';
import { Problem } from '../protocol/problem.ts';
import type { StoredUser } from '../store/users.ts';
import { shareFairly } from './fair-requests.ts';
import { admitGuest } from './guest-access.ts';
import { type App, asksForSocket } from './http.ts';
import type { Parlour } from './parlour.ts';

declare module 'fastify' {
  interface FastifyRequest {
    login: Login | null;
  }
  interface FastifyContextConfig {
    /** Routes need a login unless they say this. */
    anonymous?: true;
    /** The route asks whether the caller's program is connected, so calling it is no sign of one. */
    onlooker?: true;
  }
}

export const SESSION_COOKIE = 'parlour_session';

/** Settles who is calling, and whether they may, before any route of this scope reads a body. */
export function identifyCallers(app: App, parlour: Parlour): void {
  const { activity, logins, limits } = parlour;
  app.addHook('onRequest', async (request) => {
    const token = tokenOf(request);
    const secret = secretOf(request);
    const saysProgram = token !== undefined || declaresProgram(request);
    request.login = secret ? await logins.identify(secret, saysProgram) : null;

    if (token === undefined && changesSomething(request) && isCrossSite(request)) {
      const detail = 'This request came from another site. Programs must use a token.';
      throw new Problem(403, 'cross-site', detail);
    }
    if (token !== undefined && !request.login) {
      const detail = 'That token is wrong, or has been revoked, or its account is suspended';
      throw new Problem(401, 'wrong-token', detail);
    }
    const { anonymous, onlooker } = request.routeOptions.config;
    const user = request.login?.user;
    if (user) {
      activity.note(onlooker ? { id: user.id } : user);
      limits.requests.spend(user.id);
      if (user.role === 'guest') await admitGuest(parlour, request, user);
    } else if (!anonymous && !request.is404) throw notLoggedIn();
  });
  shareFairly(app, parlour);
}

export function loginOf(request: FastifyRequest): Login {
  if (!request.login) throw notLoggedIn();
  return request.login;
}

export function userOf(request: FastifyRequest): Login['user'] {
  return loginOf(request).user;
}

/** The token or, failing that, the session cookie. */
export function secretOf(request: FastifyRequest): string | undefined {
  return tokenOf(request) ?? request.cookies[SESSION_COOKIE];
}

/** `Secure` only over HTTPS, so that a phone can log in by a LAN address. */
export function cookieOptions(request: FastifyRequest): CookieSerializeOptions {
  const secure = request.protocol === 'https';
  return { path: '/', httpOnly: true, sameSite: 'lax', secure, maxAge: SESSION_SECONDS };
}

export async function logIn(
  { activity, logins }: Parlour,
  reply: FastifyReply,
  user: StoredUser,
): Promise<void> {
  reply.setCookie(SESSION_COOKIE, await logins.startSession(user), cookieOptions(reply.request));
  activity.note(user);
}

/** Ends the caller's session or token, if there is one. */
export async function logOut({ logins }: Parlour, reply: FastifyReply): Promise<void> {
  const { login } = reply.request;
  if (login) await logins.end(login.user, login.credentialId);
  reply.clearCookie(SESSION_COOKIE, cookieOptions(reply.request));
}

export async function deleteCaller(
  { accounts, database, enrolments, lobby }: Parlour,
  reply: FastifyReply,
  password: string,
): Promise<void> {
  const { request } = reply;
  await accounts.confirmPassword(userOf(request), password, request.ip);
  await enrolments.checkMayDeleteAccount(userOf(request));
  await database.write((transaction) => stepDown(transaction, userOf(request)));
  await lobby.removeUser(userOf(request));
  reply.clearCookie(SESSION_COOKIE, cookieOptions(request));
}

function notLoggedIn(): Problem {
  const detail = 'Log in first, or send a token as "Authorization: Bearer <token>"';
  return new Problem(401, 'not-logged-in', detail);
}

function tokenOf(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)/i.exec(request.headers.authorization ?? '')?.[1];
}

/** In the query, since a browser can set no header on a socket. */
function declaresProgram({ query }: FastifyRequest): boolean {
  return isRecord(query) && query.program === 'true';
}

function changesSomething({ method, headers }: FastifyRequest): boolean {
  return !['GET', 'HEAD', 'OPTIONS'].includes(method) || asksForSocket({ headers });
}

function isCrossSite({ headers, host }: FastifyRequest): boolean {
  // Browsers send this only to HTTPS and localhost, and not all of them for a socket.
  const site = headers['sec-fetch-site'];
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  const { origin } = headers;
  return origin !== undefined && (!URL.canParse(origin) || new URL(origin).host !== host);
}
