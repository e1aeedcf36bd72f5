import { itemAt } from '../engine/lists.ts';
import type { Entrant, Format, Standing, TieBreak } from '../protocol/tournament.ts';
import type { EntrantRow, TournamentRow } from '../store/tournaments.ts';
import { hasLeft, pointsOf } from './card.ts';

/** In a round robin everyone meets the same opponents, so Buchholz would tell nobody apart. */
export const tieBreaks: Record<Format, TieBreak[]> = {
  'round-robin': ['sonnebornBerger', 'won'],
  swiss: ['buchholz', 'sonnebornBerger', 'wins'],
};

export interface Ranked {
  number: number;
  standing: Standing;
}

export function describeEntrant({ username, bot }: Entrant): Entrant {
  return { username, bot };
}

/**
 * Best first. Entrants who are level stay in order of entry, and those who never came are last.
 *
 * Unplayed rounds follow article 16 of FIDE's tie-break regulations of 2024. To oneself, each is a
 * game against someone with one's own points. To opponents, those sat out at the end are draws.
 */
export function rank(
  entrants: EntrantRow[],
  { format, status }: Pick<TournamentRow, 'format' | 'status'>,
): Ranked[] {
  const worth = entrants.map((entrant) => pointsOf(entrant) + entrant.card.satOut / 2);
  const weigh = (byOpponent: number[]): number =>
    byOpponent.reduce((total, count, opponent) => total + count * itemAt(worth, opponent), 0);
  const isAbsent = ({ attendance }: EntrantRow): boolean =>
    attendance === 'absent' || (attendance === 'expected' && status === 'ended');

  const ranked = entrants.map((entrant): Ranked => {
    const { won, drawn, lost, byes, byePoints, faced, scored, unplayed, unplayedPoints } =
      entrant.card;
    const points = pointsOf(entrant);
    const standing: Standing = {
      rank: 1,
      ...describeEntrant(entrant),
      status: hasLeft(entrant) ? 'withdrawn' : isAbsent(entrant) ? 'absent' : 'entered',
      points,
      won,
      drawn,
      lost,
      byes,
      wins: won + byePoints,
      buchholz: weigh(faced) + unplayed * points,
      sonnebornBerger: weigh(scored) + unplayedPoints * points,
    };
    return { number: entrant.number, standing };
  });

  const neverCame = new Set(
    entrants.filter((each) => isAbsent(each) && !each.card.came).map(({ number }) => number),
  );
  const criteria = ['points' as const, ...tieBreaks[format]];
  const compare = (a: Ranked, b: Ranked): number =>
    Number(neverCame.has(a.number)) - Number(neverCame.has(b.number)) ||
    (criteria.map((name) => b.standing[name] - a.standing[name]).find((gap) => gap !== 0) ?? 0);
  for (const [place, each] of ranked.sort(compare).entries()) {
    const above = ranked[place - 1];
    each.standing.rank = above && compare(above, each) === 0 ? above.standing.rank : place + 1;
  }
  return ranked;
}
