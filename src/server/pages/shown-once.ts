import type { FastifyReply } from 'fastify';
import { decrypt, encrypt } from '../../accounts/encryption.ts';
import { cookieOptions, secretOf } from '../callers.ts';

/** Carries a secret across a redirect, in a cookie that only the login which made it can read. */
export function keepForNextPage(reply: FastifyReply, cookie: string, secret: string): void {
  const { request } = reply;
  const options = { ...cookieOptions(request), maxAge: 60 };
  reply.setCookie(cookie, encrypt(secret, secretOf(request) ?? ''), options);
}

export function takeKept(reply: FastifyReply, cookie: string): string | null {
  const { request } = reply;
  const encrypted = request.cookies[cookie];
  if (!encrypted) return null;
  reply.clearCookie(cookie, cookieOptions(request));
  return decrypt(encrypted, secretOf(request) ?? '');
}
