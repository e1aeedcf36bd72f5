import { sum } from '../engine/lists.ts';
import type { EntrantRow } from '../store/tournaments.ts';
import { hasLeft, isAbsent, type Pair, timesMet } from './card.ts';
import { type Hall, isStalled, type Plan } from './plan.ts';

const PATIENCE_MS = 30_000;
/** Keeps each transaction short. The next step takes up the rest. */
const MOST_FORFEITS_AT_ONCE = 500;

/**
 * Pairs whoever is free. The absent are still given one game at a time, so that they can come back,
 * for as long as the others have games to play. What is left after that is forfeited.
 */
export function planRoundRobin({ tournament, entrants, tables }: Hall): Plan {
  const owes = (a: EntrantRow, b: EntrantRow): boolean =>
    a !== b && timesMet(a, b) < (tournament.games_per_pair ?? 0);
  const staying = entrants.filter((entrant) => !hasLeft(entrant));

  if (staying.some((a) => staying.some((b) => owes(a, b) && mustBePlayed(a, b)))) {
    const busy = new Set(
      tables.flatMap((table) => (isStalled(table, PATIENCE_MS) ? table.missing : table.pair)),
    );
    const free = staying.filter((entrant) => !busy.has(entrant));
    return { games: pairOff(free, (a, b) => owes(a, b) && !(isAbsent(a) && isAbsent(b))) };
  }
  if (tables.length > 0) return {};

  const forfeits: Pair[] = [];
  for (const a of entrants) {
    for (const b of entrants.slice(a.number + 1)) {
      for (let met = timesMet(a, b); met < (tournament.games_per_pair ?? 0); met++) {
        if (forfeits.push(seated(a, b, met)) === MOST_FORFEITS_AT_ONCE) return { forfeits };
      }
    }
  }
  return { forfeits };
}

/** Nobody is given a forfeit by an absent entrant before showing whether they are here themselves. */
function mustBePlayed(...pair: Pair): boolean {
  return !pair.some(isAbsent) || pair.some(({ card }) => card.attendance === 'unknown');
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
