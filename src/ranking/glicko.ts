import glicko2 from 'glicko2';
import { FIRST_RATING } from '../shapes/first-rating.ts';

export interface Strength {
  rating: number;
  deviation: number;
  volatility: number;
}

export const newcomer: Strength = { ...FIRST_RATING, volatility: 0.06 };

/** One Glicko-2 rating period. `points` is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function rate(own: Strength, games: { opponent: Strength; points: number }[]): Strength {
  const system = new glicko2.Glicko2({ tau: 0.5 });
  const enter = ({
    rating,
    deviation,
    volatility,
  }: Strength): ReturnType<typeof system.makePlayer> =>
    system.makePlayer(rating, deviation, volatility);
  const player = enter(own);
  system.updateRatings(games.map(({ opponent, points }) => [player, enter(opponent), points]));
  return { rating: player.getRating(), deviation: player.getRd(), volatility: player.getVol() };
}
