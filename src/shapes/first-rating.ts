/** What a player has before their first rated game. It imports nothing, as pages load it too. */
export const FIRST_RATING = { rating: 1500, deviation: 350 };
