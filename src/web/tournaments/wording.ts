import type { TournamentStatus, TournamentSummary } from '../../protocol/tournament.ts';
import { clockText } from '../fields/clock.tsx';
import { findKind, type KindInfo, titleOf, unusualOptions } from '../kind-info.ts';
import { counted } from '../wording.ts';

export const formatNames = { 'round-robin': 'Round robin', swiss: 'Swiss' };

const statusNames: Record<TournamentStatus, string> = {
  open: 'Open for entries',
  playing: 'In play',
  ended: 'Finished',
  cancelled: 'Cancelled',
};

export function statusText({ kind, status }: TournamentSummary, kinds: KindInfo[]): string {
  return findKind(kinds, kind) ? statusNames[status] : 'Unavailable';
}

/** Such as "Chess · Swiss, 5 rounds · 3 min + 2 s". */
export function termsText(tournament: TournamentSummary, kinds: KindInfo[]): string {
  const { kind, options, format, gamesPerPair, rounds, clock } = tournament;
  const chosen = unusualOptions(findKind(kinds, kind), options);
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
