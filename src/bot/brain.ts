import type { Log } from '../client/transcript.ts';
import type { Turn } from '../client/turn.ts';
import type { Action } from './actions.ts';

/** Ends the run over a mistake in setting it up, such as a typo, which is no reason to resign games. */
export type GiveUp = (error: Error) => void;

/** What the runner asks for its actions. */
export interface Brain {
  /** Whether it must be given one game at a time. */
  readonly remembersOneGame?: boolean;
  /** Throws `NoAnswer` when the program fails to give one. What it prints meanwhile goes to `log`. */
  choose(turn: Turn<string>, log: Log): Promise<Action>;
  close(): Promise<void>;
}
