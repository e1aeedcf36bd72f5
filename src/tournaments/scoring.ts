// How each thing that happens in a tournament is entered on the cards.
import { itemAt } from '../engine/lists.ts';
import { otherSeat, type Result, type Seat } from '../engine/rules.ts';
import type { Ending, Format } from '../protocol/tournament.ts';
import type { GameRecord } from '../store/game-record.ts';
import type { EntrantRow } from '../store/tournaments.ts';
import { hasLeft, type Pair, timesMet } from './card.ts';

export interface Score {
  ending: Ending;
  /** By seat. */
  points: number[];
}

const POINTS = { won: 1, drawn: 0.5, lost: 0 };

export function noteMeeting(pair: Pair, format: Format): void {
  const [first, second] = pair;
  first.card.met[second.number] = second.card.met[first.number] = timesMet(first, second) + 1;
  if (format === 'swiss') pair.forEach(({ card }, seat) => card.seats.push(seat));
}

/** Returns whether that has earned them a bye's point. */
export function notePresent(entrant: EntrantRow): boolean {
  const { card } = entrant;
  const owed = card.came ? 0 : card.byes - card.byePoints;
  entrant.attendance = 'present';
  card.came = true;
  card.byePoints += owed;
  card.unplayedPoints += owed;
  return owed > 0;
}

/** The points are the game's own result. It is a forfeit if either seat was `absent`. */
export function scoreGame(
  pair: Pair,
  format: Format,
  game: Pick<GameRecord, 'outcomes' | 'absent'>,
  reason: Result['reason'],
): Score {
  const { outcomes, absent } = game;
  const isForfeit = absent.length > 0 && reason !== 'aborted';
  const points = pair.map((entrant, seat) => {
    const outcome = outcomes[seat];
    if (!outcome) return 0;
    if (absent.includes(seat)) entrant.attendance = 'absent';
    else if (entrant.consent === 'added') entrant.consent = 'joined';
    if (!absent.includes(seat)) entrant.card.satOut = 0;
    // FIDE counts a round robin's forfeits as games, since everyone has the same opponents.
    if (isForfeit && format === 'swiss') noteUnplayed(entrant, POINTS[outcome]);
    else noteFaced(pair, seat, POINTS[outcome]);
    entrant.card[outcome] += 1;
    return POINTS[outcome];
  });
  return { ending: isForfeit ? 'forfeit' : reason, points };
}

/** Takes what `scoreGame` entered off the cards again. The two still count as having met. */
export function unscoreGame(pair: Pair, format: Format, { ending, points }: Score): void {
  if (ending === 'aborted') return;
  for (const [seat, entrant] of pair.entries()) {
    const own = itemAt(points, seat);
    if (ending === 'forfeit' && format === 'swiss') noteUnplayed(entrant, own, -1);
    else noteFaced(pair, seat, own, -1);
    entrant.card[own === POINTS.won ? 'won' : own === POINTS.drawn ? 'drawn' : 'lost'] -= 1;
  }
}

/** A round robin's game that is never dealt. */
export function scoreForfeit(pair: Pair): Score {
  const points = pair.map((entrant, seat) => {
    const outcome = isThere(entrant) ? 'won' : 'lost';
    noteFaced(pair, seat, POINTS[outcome]);
    entrant.card[outcome] += 1;
    return POINTS[outcome];
  });
  return { ending: 'forfeit', points };
}

/** One who has yet to show themselves gets the point when they do. */
export function scoreBye(entrant: EntrantRow): Score {
  const points = Number(isThere(entrant));
  entrant.card.byes += 1;
  entrant.card.byePoints += points;
  entrant.card.satOut = 0;
  noteUnplayed(entrant, points);
  return { ending: 'bye', points: [points] };
}

/** A Swiss round for which they were not paired. */
export function noteSatOut(entrant: EntrantRow): void {
  entrant.card.satOut += 1;
  noteUnplayed(entrant, 0);
}

function isThere(entrant: EntrantRow): boolean {
  return !hasLeft(entrant) && entrant.attendance === 'present';
}

function noteFaced(pair: Pair, seat: Seat, points: number, times = 1): void {
  const { faced, scored } = itemAt(pair, seat).card;
  const { number } = itemAt(pair, otherSeat(seat));
  faced[number] = itemAt(faced, number) + times;
  scored[number] = itemAt(scored, number) + times * points;
}

function noteUnplayed({ card }: EntrantRow, points: number, times = 1): void {
  card.unplayed += times;
  card.unplayedPoints += times * points;
}
