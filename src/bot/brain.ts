import type { Turn } from '../client/turn.ts';
import type { Action } from './actions.ts';

/** What the runner asks for its actions. */
export interface Brain {
  /** Throws `NoAnswer` when the program fails to give one. */
  choose(turn: Turn): Promise<Action>;
  close(): Promise<void>;
}
