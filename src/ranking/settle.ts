import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../engine/lists.ts';
import { otherSeat, type Result, type Seat } from '../engine/rules.ts';
import { kindNamed } from '../games/kinds.ts';
import type { Transaction } from '../store/database.ts';
import type { GameRecord } from '../store/game-record.ts';
import { insertRow } from '../store/prepared.ts';
import { findRatings, type RatingRow, saveRating } from '../store/ratings.ts';
import { addToRecord } from '../store/records.ts';
import type { Outcome } from '../store/schema/ranking.ts';
import { newcomer, rate } from './glicko.ts';

/** Writes the records, the score and the ratings that a game earns, in the transaction that ends it. */
export async function settle(
  transaction: Transaction,
  record: GameRecord,
  state: unknown,
  at: number,
): Promise<void> {
  const { result } = record;
  if (!result || result.reason === 'aborted') return;
  // Every ending takes the one lock, so that two nodes cannot take users' rows in opposite orders.
  await transaction.lock('rankings');
  for (const [seat, player] of record.seats.entries()) {
    const outcome = outcomeFor(seat, result, record.seats.length);
    if (player?.username) await addToRecord(transaction, player.id, record.kind, outcome);
  }
  await settleScore(transaction, record, state, at);
  if (record.rated) await settleRatings(transaction, record, result, at);
}

export function outcomeFor(seat: Seat, { winner, reason }: Result, seats: number): Outcome {
  if (winner === seat) return 'won';
  return winner === null && reason === 'play' && seats > 1 ? 'drawn' : 'lost';
}

async function settleScore(
  transaction: Transaction,
  { id, kind, options, seats, turns, result }: GameRecord,
  state: unknown,
  at: number,
): Promise<void> {
  const { rules } = kindNamed(kind);
  const winner = result?.reason === 'play' && result.winner !== null && seats[result.winner];
  if (!winner || winner.username === null) return;
  if (rules.assisted?.(state) || !isDeepStrictEqual(options, rules.defaults)) return;
  const community = !seats.some((player) => player?.bot);
  await insertRow(transaction, 'scores', {
    game_id: id,
    user_id: winner.id,
    kind,
    turns,
    at,
    community,
  });
}

async function settleRatings(
  transaction: Transaction,
  { id, kind, seats }: GameRecord,
  { winner }: Result,
  at: number,
): Promise<void> {
  const before: RatingRow[] = [];
  for (const player of seats) {
    if (!player?.username) return;
    const stored = (await findRatings(transaction.sql, player.id)).find((row) => row.kind === kind);
    before.push(stored ?? { user_id: player.id, kind, games: 0, ...newcomer });
  }
  for (const [seat, own] of before.entries()) {
    const points = winner === null ? 0.5 : Number(winner === seat);
    const after = rate(own, [{ opponent: itemAt(before, otherSeat(seat)), points }]);
    await saveRating(transaction.sql, { ...own, ...after, games: own.games + 1 }, id, at);
  }
}
