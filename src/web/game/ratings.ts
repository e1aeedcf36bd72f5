import type { Profile, RatingPoint } from '../../protocol/account.ts';
import { FIRST_RATING } from '../../protocol/first-rating.ts';
import type { Game } from '../../protocol/game.ts';

/** Where ratings come from: the API in a browser, the services on the server. */
export interface RatingSource {
  profile(username: string): Promise<Profile>;
  history(username: string, kind: string): Promise<RatingPoint[]>;
}

/** A player's rating as the game left it or, until it has changed that, as it is now. */
export interface SeatRating {
  rating: number;
  /** Known only for the player's latest rating. */
  deviation?: number;
  change?: number;
}

/** Each seat's rating, or `null` where there is none to show. */
export function ratingsIn(game: Game, source: RatingSource): Promise<(SeatRating | null)[]> {
  return Promise.all(
    game.seats.map(async (player) =>
      game.rated && player?.username ? ratingOf(player.username, game, source) : null,
    ),
  );
}

async function ratingOf(username: string, game: Game, source: RatingSource): Promise<SeatRating> {
  const { ratings } = await source.profile(username);
  const { rating, deviation, games } = ratings[game.kind] ?? { ...FIRST_RATING, games: 0 };
  const points = game.result ? await source.history(username, game.kind) : [];
  const index = points.findIndex(({ gameId }) => gameId === game.id);
  const isWhole = points.length >= games;
  const [before, after] = [points[index - 1] ?? (isWhole ? FIRST_RATING : null), points[index]];
  if (!before || !after) return { rating, deviation };
  return {
    rating: after.rating,
    deviation: after === points.at(-1) ? deviation : undefined,
    change: Math.round(after.rating) - Math.round(before.rating),
  };
}
