import type { Leader, Profile, Rating, RatingPoint, Score } from '../protocol/account.ts';
import type { Database } from '../store/database.ts';
import {
  findRatings,
  highestRatings,
  latestRatingPoints,
  type RatingRow,
} from '../store/ratings.ts';
import { findRecords } from '../store/records.ts';
import { topTen } from '../store/scores.ts';
import type { User } from '../store/users.ts';
import { afterIdling } from './glicko.ts';

const LEADERS = 100;
const RATING_POINTS = 500;

/** The tables that compare players. */
export class Rankings {
  constructor(
    private readonly database: Database,
    private readonly now: () => number,
  ) {}

  /** One user's ten best wins, or without a user the community's. */
  topTen(kind: string, user?: User): Promise<Required<Score>[]> {
    return topTen(this.database.sql, kind, user?.id);
  }

  /** The community table for someone who is not logged in. */
  async anonymousTopTen(kind: string): Promise<Score[]> {
    return (await this.topTen(kind)).map(({ turns }) => ({ turns }));
  }

  /** Settled ratings first, then provisional ones. */
  async leaders(kind: string): Promise<Leader[]> {
    const now = this.now();
    const rows = await highestRatings(this.database.sql, kind, now, LEADERS);
    return rows.map((row) => ({ username: row.username, bot: row.bot, ...showRating(row, now) }));
  }

  async profile({ id, username, bot }: User): Promise<Profile> {
    const profile: Profile = { username, bot, ratings: {}, records: {} };
    for (const row of await findRatings(this.database.sql, id)) {
      profile.ratings[row.kind] = showRating(row, this.now());
    }
    for (const { kind, outcome, games } of await findRecords(this.database.sql, id)) {
      (profile.records[kind] ??= { won: 0, lost: 0, drawn: 0 })[outcome] = games;
    }
    return profile;
  }

  /** The rating after each of the latest rated games, oldest first. */
  async ratingHistory(user: User, kind: string): Promise<RatingPoint[]> {
    const points = await latestRatingPoints(this.database.sql, user.id, kind, RATING_POINTS);
    return points.reverse().map(({ rating, at, gameId }) => ({
      rating: toHundredths(rating),
      at: new Date(at).toISOString(),
      gameId,
    }));
  }
}

function showRating(row: RatingRow, now: number): Rating {
  const { rating, deviation } = afterIdling(row, now - row.played_at);
  return {
    rating: toHundredths(rating),
    deviation: toHundredths(deviation),
    games: row.games,
    provisional: row.settled_until <= now,
  };
}

function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}
