import type { Seat } from '../../engine/rules.ts';
import type { Game } from '../../protocol/game.ts';
import { counted } from '../wording.ts';

const manner = { play: '', resignation: ' by resignation', timeout: ' on time' };

export function seatOf({ seats }: Game, username: string): Seat | null {
  const seat = seats.findIndex((player) => player?.username === username);
  return seat === -1 ? null : seat;
}

export function awaits({ available, awaiting, seats }: Game, username: string): boolean {
  return available && awaiting.some((seat) => seats[seat]?.username === username);
}

/** In a running game: the seats that have not left it or been knocked out. */
export function seatsStillIn({ outcomes }: Game): Seat[] {
  return [...outcomes.keys()].filter((seat) => !outcomes[seat]);
}

/** Someone else chose this game for the user, who has yet to take a turn, and so can decline it. */
export function isChallenge(game: Game, username: string): boolean {
  const { available, creator, result, turns } = game;
  if (!available || result || creator === null || creator === username) return false;
  const stillIn = seatsStillIn(game);
  const place = stillIn.findIndex((seat) => seat === seatOf(game, username));
  if (place === -1 || turns >= stillIn.length) return false;
  // Where several are awaited at once, the seats' order does not say who has moved.
  const isYetToCome = turns < place && game.awaiting.length === 1;
  return turns === 0 || isYetToCome || awaits(game, username);
}

/** How the game stands for one seat. */
export function standing(game: Game, seat: Seat | null): string {
  const { available, result, outcomes, absent, seats } = game;
  const outcome = seat === null ? null : outcomes[seat];
  if (!available) return 'Unavailable';
  if (!result) return outcome ? 'Out' : (freeSeats(game) ?? 'In play');
  if (result.reason === 'aborted') return 'Aborted';
  if (!outcome) return 'Ended';
  if (outcome === 'drawn') return 'Drawn';
  if (outcome === 'won' && result.winner === null) return 'Shared win';
  const word = outcome === 'won' ? 'Won' : 'Lost';
  // Among many, the way in which the game ended may have had nothing to do with this seat.
  if (seats.length > 2) return word;
  return `${word}${absent.length > 0 ? ' by forfeit' : manner[result.reason]}`;
}

/** Such as "2 seats free". */
export function freeSeats({ seats }: Game): string | null {
  const free = seats.filter((player) => !player).length;
  if (free === 0) return null;
  return free === 1 ? 'Seat free' : `${counted(free, 'seat')} free`;
}
