import type { Profile } from '../../shapes/account.ts';
import type { Game } from '../../shapes/game.ts';

/** What a player has before their first rated game. */
const FIRST_RATING = 1500;

/** Each seat's rating as it is shown, or `null` where there is none to show. */
export function ratingsIn(
  { kind, rated, seats }: Game,
  profileOf: (username: string) => Promise<Profile>,
): Promise<(number | null)[]> {
  return Promise.all(
    seats.map(async (player) => {
      if (!rated || !player?.username) return null;
      const { ratings } = await profileOf(player.username);
      return Math.round(ratings[kind]?.rating ?? FIRST_RATING);
    }),
  );
}
