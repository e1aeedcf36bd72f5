import type { Room } from '../cave.ts';
import type { Hint, Play } from '../schemas.ts';

export interface Choice {
  action: Play;
  /** The chance that it loses the game at once. */
  risk: number;
}

/** A turn, judged by what the player could know before taking it. */
export interface Verdict {
  /** Where the player stood. */
  room: Room;
  /** What a hint would have said: the chances, and the best action. */
  hint: Hint;
  /** A move and a shot through each exit. */
  choices: Choice[];
  played: Choice;
}
