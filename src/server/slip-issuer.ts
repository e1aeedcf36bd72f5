import type { FastifyRequest } from 'fastify';
import type { Issuer } from '../classes/slips.ts';
import { loginOf, secretOf } from './callers.ts';

export function issuerOf(request: FastifyRequest): Issuer {
  return { ...loginOf(request), secret: secretOf(request) ?? '' };
}
