import type { Pov } from '../../../protocol/game.ts';
import type { PlayedGame } from '../runner/protocol.ts';
import type { SavedWorkspace } from './write.ts';

export interface Challenge {
  title: string;
  task: string;
  hint: string;
  /** Whether a game that has ended shows it done. */
  isMet(game: PlayedGame): boolean;
}

export interface Lesson {
  /** Plays to the end as it stands. */
  starter: SavedWorkspace;
  challenges: Challenge[];
}

export function hasWon({ seat, result }: Pov): boolean {
  return result?.reason === 'play' && seat !== null && result.winner === seat;
}

/** A stronger level counts too. */
export function hasBeaten(game: Pov, level: string): boolean {
  const levels = ['easy', 'medium', 'hard', 'best'];
  const names = levels.slice(levels.indexOf(level)).map((each) => `computer-${each}`);
  return hasWon(game) && game.seats.some((player) => names.includes(player?.username ?? ''));
}
