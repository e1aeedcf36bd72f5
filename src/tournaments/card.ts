import { itemAt } from '../engine/lists.ts';
import type { Card } from '../store/schema/tournaments.ts';
import type { EntrantRow } from '../store/tournaments.ts';

/** Two entrants, by seat. */
export type Pair = [EntrantRow, EntrantRow];

export function blankCard(entrants: number): Card {
  return {
    met: Array<number>(entrants).fill(0),
    faced: Array<number>(entrants).fill(0),
    scored: Array<number>(entrants).fill(0),
    won: 0,
    drawn: 0,
    lost: 0,
    byes: 0,
    byePoints: 0,
    unplayed: 0,
    unplayedPoints: 0,
    satOut: 0,
    seats: [],
    came: false,
    removed: false,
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

/** Whether they are given games. */
export function isAvailable(entrant: EntrantRow): boolean {
  return !hasLeft(entrant) && entrant.attendance !== 'absent';
}
