import { sum } from '../engine/lists.ts';
import type { EntrantRow } from '../store/tournaments.ts';
import { hasLeft, isAvailable, type Pair, timesMet } from './card.ts';

/** Keeps each transaction short. The next step takes up the rest. */
const MOST_FORFEITS_AT_ONCE = 100;

/**
 * Pairs whoever is free. The games of the absent are kept for as long as the others have any to
 * play, so that a latecomer can catch up. What is left after that is forfeited.
 */
export function planRoundRobin(
  entrants: EntrantRow[],
  playing: Pair[],
  gamesPerPair: number,
): { games?: Pair[]; forfeits?: Pair[] } {
  const owes = (a: EntrantRow, b: EntrantRow): boolean => a !== b && timesMet(a, b) < gamesPerPair;
  const busy = new Set(playing.flat());
  const free = entrants.filter((entrant) => !hasLeft(entrant) && !busy.has(entrant));
  const available = entrants.filter(isAvailable);
  if (available.some((a) => available.some((b) => owes(a, b)))) {
    return { games: pairOff(free.filter(isAvailable), owes) };
  }

  // A forfeit goes only to one who is there, so everyone gets a game in which to show it.
  const isExpected = ({ attendance }: EntrantRow): boolean => attendance === 'expected';
  const games = pairOff(free, (a, b) => owes(a, b) && (isExpected(a) || isExpected(b)));
  if (games.length > 0 || playing.length > 0) return { games };

  const forfeits: Pair[] = [];
  for (const a of entrants) {
    for (const b of entrants.slice(a.number + 1)) {
      for (let met = timesMet(a, b); met < gamesPerPair; met++) {
        if (forfeits.push(seated(a, b, met)) === MOST_FORFEITS_AT_ONCE) return { forfeits };
      }
    }
  }
  return { forfeits };
}

/** Those who have played least choose first. */
function pairOff(free: EntrantRow[], mayMeet: (...pair: Pair) => boolean): Pair[] {
  const queue = free
    .map((entrant) => ({ entrant, played: sum(entrant.card.met) }))
    .sort((a, b) => a.played - b.played);
  const waiting = new Set(queue.map(({ entrant }) => entrant));
  const games: Pair[] = [];
  for (const entrant of waiting) {
    waiting.delete(entrant);
    // A return game comes first, and then whoever they have met least.
    const turn = (other: EntrantRow): number =>
      timesMet(entrant, other) % 2 === 1 ? -1 : timesMet(entrant, other);
    const [opponent] = [...waiting]
      .filter((other) => mayMeet(entrant, other))
      .sort((a, b) => turn(a) - turn(b));
    if (!opponent) continue;
    waiting.delete(opponent);
    games.push(seated(entrant, opponent, timesMet(entrant, opponent)));
  }
  return games;
}

/** A pair's games alternate seats. */
function seated(a: EntrantRow, b: EntrantRow, gamesSoFar: number): Pair {
  const lowerIsFirst = (a.number + b.number + gamesSoFar) % 2 === 1;
  return a.number < b.number === lowerIsFirst ? [a, b] : [b, a];
}
