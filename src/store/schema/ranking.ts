import type { Outcome } from '../../engine/rules.ts';

export interface RankingTables {
  /** Counted as games end, since a program may have played millions. Deleting one undoes nothing. */
  records: { user_id: string; kind: string; outcome: Outcome; games: number };
  scores: {
    game_id: string;
    user_id: string;
    kind: string;
    turns: number;
    at: number;
    /** Whether only people played, so that it may enter the community table. */
    community: boolean;
  };
  ratings: {
    user_id: string;
    kind: string;
    rating: number;
    /** As the last game left it, at `played_at`. */
    deviation: number;
    volatility: number;
    games: number;
    played_at: number;
    /** When it becomes provisional, so that the leaderboard's index can tell. */
    settled_until: number;
  };
  /** The rating after each rated game. It outlives the game, since deleting one undoes nothing. */
  rating_points: {
    user_id: string;
    kind: string;
    games: number;
    rating: number;
    at: number;
    game_id: string;
  };
}
