import type { TournamentStatus, TournamentSummary } from '../../protocol/tournament.ts';
import { clockText } from '../fields/clock.tsx';
import { type KindInfo, titleOf } from '../kind-info.ts';
import { counted } from '../wording.ts';

export const formatNames = { 'round-robin': 'Round robin', swiss: 'Swiss' };

export const statusNames: Record<TournamentStatus, string> = {
  open: 'Open for entries',
  playing: 'In play',
  ended: 'Finished',
  cancelled: 'Cancelled',
};

/** Such as "Connect 4 · Swiss, 5 rounds · 3 min + 2 s". */
export function termsText(tournament: TournamentSummary, kinds: KindInfo[]): string {
  const { kind, options, format, gamesPerPair, rounds, clock } = tournament;
  const offered = kinds.find(({ name }) => name === kind)?.options ?? [];
  const chosen = Object.entries(options)
    .filter(([name]) => offered.some((option) => option.name === name))
    .map((option) => option.join(' '));
  const length = gamesPerPair
    ? [`${gamesPerPair} games a pair`]
    : rounds
      ? [counted(rounds, 'round')]
      : [];
  const parts = [
    [titleOf(kinds, kind), ...chosen],
    [formatNames[format], ...length],
    [clockText(clock)],
  ];
  return parts.map((part) => part.join(', ')).join(' · ');
}

/** Such as "3½". */
export function pointsText(points: number): string {
  const fraction = ['', '¼', '½', '¾'][(points % 1) * 4] ?? '';
  return points < 1 && fraction ? fraction : `${Math.floor(points)}${fraction}`;
}
