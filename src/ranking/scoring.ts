import { isDeepStrictEqual } from 'node:util';
import type { LoadedKind } from '../loader/load-kind.ts';
import { isAgainstOwnHand } from '../play/hand.ts';
import type { Scoring } from '../protocol/game.ts';
import { isGuest } from '../protocol/guest-name.ts';
import type { GameRecord } from '../store/game-record.ts';

/** Whether a game's win scores or else why not, or `undefined` if no score is in question. */
export function scoringOf(
  { rules, defaults, hasTopTen, seats: { min } }: LoadedKind,
  { options, seats, programs, result, attemptId, scoreVoided }: GameRecord,
  state: unknown,
): Scoring | undefined {
  if (!hasTopTen || attemptId || seats.includes(null) || isAgainstOwnHand(seats)) return undefined;
  if (!result || result.winner === null || result.reason === 'aborted') return undefined;
  if (result.reason !== 'play') return result.reason;
  if (scoreVoided) return 'voided';
  const winner = seats[result.winner];
  if (!winner?.username || isGuest(winner)) return 'no-account';
  if (rules.assisted?.(state)) return 'assisted';
  // More players take more turns, so only the smallest table is compared.
  if (!isDeepStrictEqual(options, defaults) || seats.length !== min) return 'options';
  return programs.length > 0 || seats.some((player) => player?.bot) ? 'personal' : 'scored';
}
