import { itemAt, sum } from '../engine/lists.ts';
import type { Entrant, Format, Standing, TieBreak } from '../shapes/tournament.ts';
import type { EntrantRow } from '../store/tournaments.ts';
import { hasLeft, isAbsent, pointsOf } from './card.ts';

/** In a round robin everyone meets the same opponents, so Buchholz would tell nobody apart. */
export const tieBreaks: Record<Format, TieBreak[]> = {
  'round-robin': ['sonnebornBerger', 'won'],
  swiss: ['buchholz', 'sonnebornBerger', 'won'],
};

export interface Ranked {
  number: number;
  standing: Standing;
}

export function describeEntrant({ username, bot }: Entrant): Entrant {
  return { username, bot };
}

/** Best first. Entrants who are level stay in order of entry. */
export function rank(entrants: EntrantRow[], format: Format): Ranked[] {
  const points = entrants.map(pointsOf);
  const weigh = (byOpponent: number[]): number =>
    sum(byOpponent.map((count, opponent) => count * itemAt(points, opponent)));
  const ranked = entrants.map((entrant): Ranked => {
    const { won, drawn, lost, byes, met, scored } = entrant.card;
    const standing: Standing = {
      rank: 1,
      ...describeEntrant(entrant),
      status: hasLeft(entrant) ? 'withdrawn' : isAbsent(entrant) ? 'absent' : 'entered',
      points: pointsOf(entrant),
      won,
      drawn,
      lost,
      byes,
      buchholz: weigh(met),
      sonnebornBerger: weigh(scored),
    };
    return { number: entrant.number, standing };
  });

  const criteria = ['points' as const, ...tieBreaks[format]];
  const compare = (a: Ranked, b: Ranked): number =>
    criteria.map((name) => b.standing[name] - a.standing[name]).find((gap) => gap !== 0) ?? 0;
  for (const [place, each] of ranked.sort(compare).entries()) {
    const above = ranked[place - 1];
    each.standing.rank = above && compare(above, each) === 0 ? above.standing.rank : place + 1;
  }
  return ranked;
}
