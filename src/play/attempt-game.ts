// A game of an attempt measures a student's program, and nothing else.
import { isComputer } from '../accounts/usernames.ts';
import type { Ruling } from '../engine/ruling.ts';
import { refused } from '../protocol/problem.ts';
import type { Player } from '../store/game-record.ts';
import type { Game } from './game.ts';

/** Refuses a move by hand, and the kind's own help. Resigning earns nothing, so it is not asked. */
export function checkUnaided({ record, rules }: Game, player: Player, ruling: Ruling): void {
  if (record.attemptId === null || isComputer(player)) return;
  if (!player.program) {
    throw refused('attempt-game', 'Only your program may play the games of an assignment');
  }
  if (rules.assisted?.(ruling.state)) {
    throw refused('attempt-game', 'There are no hints in the games of an assignment');
  }
}
