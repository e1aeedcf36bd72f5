import type { FastifyRequest } from 'fastify';
import { checkJoined, guestsOnlyPlay } from '../accounts/guests.ts';
import { isRecord } from '../protocol/parse.ts';
import type { User } from '../store/users.ts';
import type { Parlour } from './parlour.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Guests may use the route: all of them, or those who have joined the game or tournament `:id`. */
    guests?: true | 'game' | 'tournament';
  }
}

/** A route refuses guests unless it says otherwise. One that needs no login takes them for visitors. */
export async function admitGuest(
  { database }: Parlour,
  request: FastifyRequest,
  guest: User,
): Promise<void> {
  const { guests, anonymous } = request.routeOptions.config;
  if (guests === true || request.is404) return;
  if (guests) {
    const id = isRecord(request.params) ? String(request.params.id) : '';
    await checkJoined(database.sql, guest, { sort: guests, id });
  } else if (anonymous) request.login = null;
  else throw guestsOnlyPlay();
}
