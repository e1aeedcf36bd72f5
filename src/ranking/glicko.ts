import glicko2 from 'glicko2';
import { FIRST_RATING, PROVISIONAL_DEVIATION } from '../protocol/first-rating.ts';

export interface Strength {
  rating: number;
  deviation: number;
  volatility: number;
}

export const newcomer: Strength = { ...FIRST_RATING, volatility: 0.06 };

/** A rating left alone for this long grows less certain by its volatility. */
const PERIOD_MS = 7 * 24 * 3_600_000;
/** Rating points to one unit of Glicko-2's own scale, which volatility is on. */
const SCALE = 173.7178;

/** A strength after a time with no game. The time is negative if the host's clock was set back. */
export function afterIdling({ rating, deviation, volatility }: Strength, ms: number): Strength {
  const periods = Math.max(0, Math.floor(ms / PERIOD_MS));
  const grown = Math.sqrt(deviation ** 2 + periods * (SCALE * volatility) ** 2);
  return { rating, deviation: Math.min(grown, newcomer.deviation), volatility };
}

/** When idling will make provisional a strength that was earned `at`, or 0 if it is so already. */
export function settledUntil({ deviation, volatility }: Strength, at: number): number {
  if (deviation > PROVISIONAL_DEVIATION) return 0;
  const periods = (PROVISIONAL_DEVIATION ** 2 - deviation ** 2) / (SCALE * volatility) ** 2;
  return at + (Math.floor(periods) + 1) * PERIOD_MS;
}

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
