import { itemAt } from '../engine/lists.ts';
import type { Card } from '../store/schema/tournaments.ts';
import type { EntrantRow } from '../store/tournaments.ts';

/** Two entrants, by seat. */
export type Pair = [EntrantRow, EntrantRow];

export function blankCard(entrants: number): Card {
  return {
    met: Array<number>(entrants).fill(0),
    scored: Array<number>(entrants).fill(0),
    won: 0,
    drawn: 0,
    lost: 0,
    byes: 0,
    byePoints: 0,
    seatBalance: 0,
    attendance: 'unknown',
    attendanceAsOf: 0,
    timeouts: 0,
    claims: [],
  };
}

export function pointsOf({ card }: EntrantRow): number {
  return card.won + card.drawn / 2 + card.byePoints;
}

export function timesMet(entrant: EntrantRow, opponent: EntrantRow): number {
  return itemAt(entrant.card.met, opponent.number);
}

export function hasLeft({ withdrawn, username }: EntrantRow): boolean {
  return withdrawn || username === null;
}

/** One missed game may be bad luck. */
export function isAbsent({ card }: EntrantRow): boolean {
  return card.attendance === 'missed' && card.timeouts >= 2;
}

export function noteMeeting([first, second]: Pair): void {
  first.card.met[second.number] = second.card.met[first.number] = timesMet(first, second) + 1;
  first.card.seatBalance += 1;
  second.card.seatBalance -= 1;
}

/** Adds a result to the card or, with `times` of -1, takes it off again. */
export function noteResult(card: Card, opponent: number, points: number, times = 1): void {
  card[points === 1 ? 'won' : points === 0 ? 'lost' : 'drawn'] += times;
  card.scored[opponent] = itemAt(card.scored, opponent) + points * times;
}
