import type { Assignment, AttemptSummary } from '../../protocol/assignment.ts';
import { clockText } from '../fields/clock.tsx';
import { findKind, type KindInfo, titleOf, unusualOptions } from '../kind-info.ts';
import { counted, listed } from '../wording.ts';

export const FORMULA = 'Mark = 100 × (wins + ½ × draws) ÷ games. The best attempt counts.';

/** Such as "Connect 4 · 20 games against easy and hard · 1 min a game". */
export function termsText(assignment: Assignment, kinds: KindInfo[]): string {
  const { kind, options, levels, games, clock } = assignment;
  const against = levels.length > 0 ? ` against ${listed(levels)}` : '';
  const unusual = unusualOptions(findKind(kinds, kind), options);
  const parts = [titleOf(kinds, kind), ...unusual, counted(games, 'game') + against];
  return [...parts, `${clockText(clock)} a game`].join(' · ');
}

export function markText(mark: number | null): string {
  return mark === null ? '–' : String(mark);
}

export function isActive({ status }: AttemptSummary): boolean {
  return status === 'playing' || status === 'waiting';
}

export function statusText({ status, played }: AttemptSummary, games: number): string {
  const progress = `${played} of ${counted(games, 'game')}`;
  return {
    playing: `Playing: ${progress} done`,
    waiting: `Waiting for the program after ${progress}`,
    ended: 'Finished',
    stopped: `Stopped after ${progress}`,
    disconnected: `The program left after ${progress}`,
    failed: 'The server could not play it, so it is not used up',
  }[status];
}
