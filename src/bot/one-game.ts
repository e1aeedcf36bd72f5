import type { KnownGames } from '../client/known-games.ts';
import type { Turn } from '../client/turn.ts';
import { isAtStake, timeLeft } from '../client/urgency.ts';

/** An opponent who has gone away must not hold up everyone else. */
const LONGEST_SILENCE_MS = 60_000;
/** What a tournament game keeps of its allowance, in which to answer its first turn. */
const MARGIN_MS = 10_000;

/** Keeps to one game until its part there ends, for an agent whose memory holds no more. */
export class OneGame {
  private currentId = '';
  private isInAttempt = false;
  private askedAt = 0;

  constructor(private readonly known: KnownGames<string>) {}

  /** Whether to ask about this game now. If so, it is the current one. */
  take(turn: Turn<string>): boolean {
    if (this.currentId !== turn.id && this.known.isPlaying(this.currentId)) {
      // Anyone can enter a student in a tournament, whose games must not spoil an attempt.
      if (this.isInAttempt) return false;
      const isSilent = performance.now() - this.askedAt > LONGEST_SILENCE_MS;
      if (!isSilent && canWait(turn)) return false;
    }
    this.currentId = turn.id;
    this.isInAttempt = turn.attemptId !== null;
    this.askedAt = performance.now();
    return true;
  }
}

/** Waiting may spend an allowance, but never a bank. */
function canWait(turn: Turn<string>): boolean {
  if (!isAtStake(turn)) return true;
  return turn.clock?.allowance[turn.seat] !== null && timeLeft(turn) > MARGIN_MS;
}
