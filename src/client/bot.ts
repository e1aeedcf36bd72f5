import type { KindName } from './built-in.ts';
import type { Log } from './transcript.ts';
import type { Turn } from './turn.ts';
import type { ActionOf, Pov } from './types.ts';

export interface Bot<K extends string = KindName> {
  /** Plays only this kind. Without it, `choose` is asked about every kind. */
  kind?: K;
  /**
   * Gives the action for a game that awaits the bot. Calls for different games may overlap. A failure
   * report holds what it gave to `log`, and what it printed before its first `await`.
   */
  choose: (turn: Turn<K>, log: Log) => ActionOf<K> | Promise<ActionOf<K>>;
  /** Called just before `choose`. A game for which it is false is left waiting, and offered again. */
  accepts?: (turn: Turn<K>) => boolean;
  /** Called once when a game ends, or goes on without the bot. It is not called for a deleted game. */
  ended?: (game: Pov<K>) => unknown;
  /** Stops the bot, and leaves its games as they stand. */
  signal?: AbortSignal;
  /** Told of faults, resignations and outages. By default they go to standard error. */
  report?: (message: string) => void;
}
