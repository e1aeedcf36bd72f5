import type { Seat } from '../../engine/rules.ts';
import type { Game } from '../../protocol/game.ts';

const manner = { play: '', resignation: ' by resignation', timeout: ' on time' };

export function seatOf({ seats }: Game, username: string): Seat | null {
  const seat = seats.findIndex((player) => player?.username === username);
  return seat === -1 ? null : seat;
}

export function awaits({ awaiting, seats }: Game, username: string): boolean {
  return awaiting.some((seat) => seats[seat]?.username === username);
}

/** Someone else chose this game for the user, who has yet to take a turn: resigning aborts it. */
export function isChallenge(game: Game, username: string): boolean {
  const { status, creator, turns } = game;
  const yetToPlay = turns === 0 || (turns === 1 && awaits(game, username));
  const isInvited = creator !== null && creator !== username && seatOf(game, username) !== null;
  return status === 'playing' && isInvited && yetToPlay;
}

/** How the game stands for one seat. */
export function standing({ status, result, outcomes, absent }: Game, seat: Seat | null): string {
  if (!result) return status === 'open' ? 'Seat free' : 'In play';
  if (result.reason === 'aborted') return 'Aborted';
  if (seat === null) return 'Ended';
  const outcome = outcomes[seat];
  if (outcome === 'drawn') return 'Drawn';
  return `${outcome === 'won' ? 'Won' : 'Lost'}${absent.length > 0 ? ' by forfeit' : manner[result.reason]}`;
}
