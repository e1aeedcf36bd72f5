import type { FastifyRequest } from 'fastify';
import { checkJoined, guestsOnlyPlay } from '../accounts/guests.ts';
import type { ClientFrame } from '../protocol/live.ts';
import { isRecord } from '../protocol/parse.ts';
import type { User } from '../store/users.ts';
import type { Parlour } from './parlour.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** A guest whom the route takes for a visitor. The masthead still knows them. */
    guest?: User;
  }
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
  } else {
    request.login = null;
    request.guest = guest;
    if (!anonymous) throw guestsOnlyPlay();
  }
}

/** A socket refuses a guest every frame but these. */
export async function admitGuestFrame(
  { database }: Parlour,
  frame: ClientFrame,
  guest: User,
): Promise<void> {
  if (frame.type === 'follow' || frame.type === 'act') {
    await checkJoined(database.sql, guest, { sort: 'game', id: frame.gameId });
  } else if (!['unfollow', 'ping'].includes(frame.type)) throw guestsOnlyPlay();
}
