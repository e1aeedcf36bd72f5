import { itemAt } from '../engine/lists.ts';
import { otherSeat, type Result, type Seat } from '../engine/rules.ts';
import type { Card } from '../store/schema/tournaments.ts';
import type { EntrantRow } from '../store/tournaments.ts';
import { hasLeft, noteResult, type Pair } from './card.ts';

/** What a seat gets from a pairing. */
export interface Award {
  pairing: number;
  seat: Seat;
  points: number;
}

export interface Report extends Result {
  /** The seats that showed that they were there. */
  came: Seat[];
}

/**
 * Enters a game on both cards. Returns its awards, and any that it changes in earlier games.
 *
 * A player can win on time without ever having had a turn, and then the game does not show whether
 * there was one no-show or two. That walkover is a claim: the winner's next game settles it, and
 * until then it goes by their last.
 */
export function scoreGame(pairing: number, pair: Pair, { winner, reason, came }: Report): Award[] {
  if (reason === 'aborted') return [];
  return pair.flatMap((entrant, seat) => {
    const { card } = entrant;
    const opponent = itemAt(pair, otherSeat(seat)).number;
    const timedOut = reason === 'timeout' && winner !== seat;
    const isClaim = reason === 'timeout' && winner === seat && !came.includes(seat);

    const revised: Award[] = [];
    // A clock that runs out after later games have been played is old news.
    if (timedOut ? pairing >= card.attendanceAsOf : came.includes(seat)) {
      card.timeouts = timedOut ? card.timeouts + 1 : 0;
      // A withdrawn entrant's resignation was not their own doing.
      if (!hasLeft(entrant)) revised.push(...noteAttendance(card, pairing, came.includes(seat)));
    }

    if (isClaim) card.claims.push({ pairing, seat, opponent });
    const won = isClaim ? card.attendance === 'came' : winner === seat;
    const points = winner === null && reason === 'play' ? 0.5 : Number(won);
    noteResult(card, opponent, points);
    return [...revised, { pairing, seat, points }];
  });
}

/** Enters a game that will not be played. Returns the points, by seat. */
export function scoreForfeit(pair: Pair): number[] {
  return pair.map((entrant, seat) => {
    const points = Number(isReadyToPlay(entrant));
    noteResult(entrant.card, itemAt(pair, otherSeat(seat)).number, points);
    return points;
  });
}

export function scoreBye(entrant: EntrantRow): number {
  const points = Number(isReadyToPlay(entrant));
  entrant.card.byes += 1;
  entrant.card.byePoints += points;
  return points;
}

function isReadyToPlay(entrant: EntrantRow): boolean {
  return !hasLeft(entrant) && entrant.card.attendance !== 'missed';
}

function noteAttendance(card: Card, asOf: number, came: boolean): Award[] {
  const [before, points] = [Number(card.attendance === 'came'), Number(came)];
  card.attendance = came ? 'came' : 'missed';
  card.attendanceAsOf = Math.max(card.attendanceAsOf, asOf);
  const { claims } = card;
  card.claims = claims.filter(({ pairing }) => pairing > asOf);
  return claims.map(({ pairing, seat, opponent }) => {
    noteResult(card, opponent, before, -1);
    noteResult(card, opponent, points);
    return { pairing, seat, points };
  });
}
