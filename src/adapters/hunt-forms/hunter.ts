import type { FastifyReply, FastifyRequest } from 'fastify';
import { hashSecret, makeSecret } from '../../accounts/logins.ts';
import { unlessDeleted } from '../../play/referee.ts';
import type { Pov } from '../../protocol/game.ts';
import type { Player } from '../../store/game-record.ts';
import type { HuntPov } from './hunt.ts';
import { cookieOptions } from '../../server/callers.ts';
import type { Parlour } from '../../server/parlour.ts';

/** Holds the id of the browser's latest hunt and, if it was begun with no login, a secret. */
const HUNT_COOKIE = 'parlour_hunt';

export interface Hunter {
  player: Player;
  hunt: HuntPov;
}

export async function beginHunt(
  { lobby, limits }: Parlour,
  reply: FastifyReply,
  fair: boolean,
): Promise<void> {
  const { request } = reply;
  const user = request.login?.user;
  if (!user) limits.anonymousGames.spend(request.ip);
  const secret = makeSecret();
  const game = { kind: 'treasure-hunt', options: { fair } } as const;
  const id = await lobby.create(user ?? anonymousHunter(secret), game);
  reply.setCookie(HUNT_COOKIE, user ? id : `${id}.${secret}`, cookieOptions(request));
}

/**
 * The user's hunt that is `named`, or else the browser's latest. A secret outlasts logging in, but
 * a user's hunt is theirs only while they are logged in.
 */
export async function findHunter(
  { games }: Parlour,
  { cookies, login }: FastifyRequest,
  named?: string,
): Promise<Hunter | null> {
  const [id, secret] = named === undefined ? (cookies[HUNT_COOKIE]?.split('.') ?? []) : [named];
  const player = secret ? anonymousHunter(secret) : login?.user;
  if (!id || !player) return null;
  const hunt = await unlessDeleted(games.pov(id, player));
  return hunt && isHunt(hunt) && hunt.seat !== null ? { player, hunt } : null;
}

function anonymousHunter(secret: string): Player {
  return { id: `hunter:${hashSecret(secret)}`, username: null, bot: false };
}

function isHunt(pov: Pov): pov is HuntPov {
  return pov.kind === 'treasure-hunt';
}
