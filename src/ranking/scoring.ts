import { isDeepStrictEqual } from 'node:util';
import type { LoadedKind } from '../loader/load-kind.ts';
import type { Scoring } from '../protocol/game.ts';
import type { GameRecord } from '../store/game-record.ts';

/** Whether a game's win scores or else why not, or `undefined` if nobody has won. */
export function scoringOf(
  { rules, defaults }: Pick<LoadedKind, 'rules' | 'defaults'>,
  { options, seats, result }: GameRecord,
  state: unknown,
): Scoring | undefined {
  if (!result || result.winner === null || result.reason === 'aborted') return undefined;
  if (result.reason !== 'play') return result.reason;
  if (!seats[result.winner]?.username) return 'no-account';
  if (rules.assisted?.(state)) return 'assisted';
  if (!isDeepStrictEqual(options, defaults)) return 'options';
  return seats.some((player) => player?.bot) ? 'personal' : 'scored';
}
