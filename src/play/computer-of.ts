import { isComputer } from '../accounts/usernames.ts';
import type { Level } from '../engine/computer.ts';
import type { LoadedKind } from '../loader/load-kind.ts';
import type { ComputerType } from '../protocol/game.ts';
import { refused } from '../protocol/problem.ts';
import type { Player } from '../store/game-record.ts';
import type { User } from '../store/users.ts';
import { unlessFaulty } from './unplayable.ts';

export function computerAt(level: Level): User {
  const name = `computer-${level}`;
  return { id: name, username: name, bot: true, role: 'member' };
}

/** How the computer plays a game of this kind with these options, or `null` if it cannot. */
export function computerOf(kind: LoadedKind, options: object): ComputerType | null {
  if (kind.hasComputer && isStandard(kind, options)) return 'own';
  if (!kind.legalActions) return null;
  return kind.rules.audience ? 'random' : 'search';
}

/** Whether the kind's own computer and its ratings apply. */
export function isStandard(kind: LoadedKind, options: object): boolean {
  return unlessFaulty(() => kind.isStandard?.({ ...kind.defaults, ...options }) ?? true, false);
}

export function hasReview(kind: LoadedKind, options: object): boolean {
  return kind.hasReviewer && isStandard(kind, options);
}

export function checkComputerCanPlay(
  kind: LoadedKind,
  options: object,
  players: readonly (Player | null)[],
): void {
  const computer = players.find((player) => player && isComputer(player));
  if (!computer || computerOf(kind, options)) return;
  const what = kind.hasComputer ? `${kind.title} with these options` : kind.title;
  throw refused('no-computer', `${computer.username} cannot play ${what}`);
}
