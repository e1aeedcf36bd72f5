// What a page and a running program say to each other.
import type { Pov } from '../../../protocol/game.ts';

export interface Job {
  /** Blockly's serialisation. Nothing in it is trusted. */
  workspace: unknown;
  kind: string;
  /** `null` plays every tournament and assignment game of the kind, at full speed and unpaused. */
  gameId: string | null;
  /** The pause at each block, which a game with a clock ignores. */
  delayMs: number;
  /** Holds at the first block, for Step. */
  paused?: boolean;
}

/** What was clicked on the board: a row and a column, a column, or a room. */
export interface Click {
  row?: number;
  column?: number;
  room?: number;
}

export type Command =
  | { type: 'run' | 'pause' | 'step' }
  | { type: 'speed'; delayMs: number }
  | { type: 'click'; cell: Click };

/** Words about a block, or about the whole program if `blockId` is `null`. They are plain text. */
export interface Remark {
  blockId: string | null;
  message: string;
}

/** How the program stands. It comes at most twenty times a second. */
export interface Progress {
  type: 'progress';
  lit: string | null;
  variables: { name: string; value: string }[];
  /** The lines said since the last time, or the latest of them. */
  said: string[];
  /** The refusals that stand. One goes when its block next succeeds. */
  refusals: Remark[];
}

/** A game that has ended, with the codes of the refusals that the program met in it. */
export type PlayedGame = Pov & { refusals: string[] };

export type RunEvent =
  | Progress
  /** The game now played: the first, one after a restart, or the next of a tournament. */
  | { type: 'game'; gameId: string }
  | { type: 'game-over'; game: PlayedGame }
  /** The program has stopped in that game. If it plays others, they go on. */
  | ({ type: 'error'; gameId: string | null } & Remark)
  | { type: 'connection'; isLost: boolean }
  /** The last event. */
  | { type: 'ended' };
