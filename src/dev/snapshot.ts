import type { Result, Tagged } from '../engine/rules.ts';
import type { Shown } from '../testing/draw.ts';

/** One person's side of the game. */
export interface Side {
  shown: Shown;
  events: Tagged[];
}

export interface OptionField {
  name: string;
  title: string;
  value: unknown;
  /** Where there are only a few. */
  choices: unknown[] | null;
}

/** All that the page shows. It is sent whole at each change. */
export interface Snapshot {
  version: number;
  /** Why the latest save cannot be loaded. The game is then that of the last save that could. */
  error: string | null;
  /** What the latest reload did to the game. */
  note: string | null;
  game: {
    /** No other game has it. */
    key: string;
    id: string;
    title: string;
    seats: { min: number; max: number };
    options: OptionField[];
    /** Changes whenever the board's script or style does. */
    boardHash: string;
    result: Result | null;
    /** The seats, and then a watcher. */
    sides: Side[];
  } | null;
}

export interface Answer {
  /** A refusal, or what the rules threw. */
  problem: { code: string; message: string } | null;
  snapshot: Snapshot;
}
