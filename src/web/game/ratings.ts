import type { Profile, Rating } from '../../shapes/account.ts';
import type { Game } from '../../shapes/game.ts';

/** What a player has before their first rated game. */
const FIRST_RATING: Rating = { rating: 1500, deviation: 350, games: 0 };

/** Each seat's rating, or `null` where there is none to show. */
export function ratingsIn(
  { kind, rated, seats }: Game,
  profileOf: (username: string) => Promise<Profile>,
): Promise<(Rating | null)[]> {
  return Promise.all(
    seats.map(async (player) => {
      if (!rated || !player?.username) return null;
      const { ratings } = await profileOf(player.username);
      return ratings[kind] ?? FIRST_RATING;
    }),
  );
}
