import type { Problem } from '../../protocol/problem.ts';
import type { Chosen } from './stored-actions.ts';

/** The server remembers an idempotency key for a day. */
const KEY_SURELY_KNOWN_MS = 23 * 3_600_000;

/** What became of an action. */
export interface Fate {
  wasPlayed: boolean;
  sentence: string;
}

export const PLAYED: Fate = { wasPlayed: true, sentence: 'Your move was played.' };

/** `null` where the refusal says enough, or does not show whether the action was played. */
export function fateOf(
  { purpose, at, isLate }: Chosen & { isLate: boolean },
  problem: Problem,
): Fate | null {
  const { status, code, detail } = problem;
  if (code !== 'too-late' && code !== 'game-over') {
    const needsContext = isLate && purpose === 'move' && status === 409;
    return needsContext
      ? { wasPlayed: false, sentence: `Your move was not played. ${detail}` }
      : null;
  }
  const since = code === 'too-late' ? 'moved on' : 'ended';
  const sentences = {
    move:
      Date.now() - at < KEY_SURELY_KNOWN_MS
        ? `Your move was not played: the game had ${since}.`
        : `The game has ${since} since you left a move waiting. The board shows what was played.`,
    resign: 'You have not resigned: you played on before your resignation could be sent.',
    abort: 'The game goes on: every player had taken a turn, so it can now only be resigned.',
  };
  const hadEnded = code === 'game-over' && purpose !== 'move';
  return {
    wasPlayed: false,
    sentence: hadEnded ? 'The game had already ended.' : sentences[purpose],
  };
}
