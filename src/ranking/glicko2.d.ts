/** The part of the glicko2 package that is used here. It ships no types. */
declare module 'glicko2' {
  interface RatedPlayer {
    getRating(): number;
    getRd(): number;
    getVol(): number;
  }

  export class Glicko2 {
    constructor(settings: { tau: number });
    makePlayer(rating: number, deviation: number, volatility: number): RatedPlayer;
    updateRatings(matches: [RatedPlayer, RatedPlayer, number][]): void;
  }
}
