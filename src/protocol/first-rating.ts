/** What a player has before their first rated game. It imports nothing, as pages load it too. */
export const FIRST_RATING = { rating: 1500, deviation: 350 };

/** Above this deviation a rating could easily be 200 points out. */
export const PROVISIONAL_DEVIATION = 110;
