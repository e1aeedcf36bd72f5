import type { PersistentClient } from '../client/persistent.ts';
import type { Turn } from '../client/turn.ts';
import { isAtStake, timeLeft } from '../client/urgency.ts';
import { nextInGame } from './series.ts';

/** An opponent who has gone away must not hold up everyone else. */
const LONGEST_SILENCE_MS = 60_000;
/** What a tournament game keeps of its allowance, in which to answer its first turn. */
const MARGIN_MS = 10_000;

/** Keeps to one game until its part there ends, for an agent whose memory holds no more. */
export class OneGame {
  private currentId: string | null = null;
  private askedAt = 0;

  constructor(
    private readonly client: PersistentClient,
    private readonly fail: (error: unknown) => void,
  ) {}

  /** Whether to ask about this game now. If so, it is the current one. */
  take(turn: Turn<string>): boolean {
    const { id } = turn;
    if (this.currentId !== id) {
      const isSilent = performance.now() - this.askedAt > LONGEST_SILENCE_MS;
      if (this.currentId && !isSilent && canWait(turn)) return false;
      this.currentId = id;
      this.watch(turn).catch(this.fail);
    }
    this.askedAt = performance.now();
    return true;
  }

  private async watch({ id, seat, cursor }: Turn<string>): Promise<void> {
    for (let after = cursor; this.currentId === id;) {
      const next = await nextInGame(this.client, id, seat, after);
      if (typeof next === 'number') after = next;
      else if (this.currentId === id) this.currentId = null;
    }
  }
}

/** Waiting may spend an allowance, but never a bank. */
function canWait(turn: Turn<string>): boolean {
  if (!isAtStake(turn)) return true;
  return turn.clock?.allowance[turn.seat] !== null && timeLeft(turn) > MARGIN_MS;
}
