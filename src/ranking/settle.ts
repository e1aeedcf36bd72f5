import { itemAt } from '../engine/lists.ts';
import { otherSeat, type Result } from '../engine/rules.ts';
import type { LoadedKind } from '../loader/load-kind.ts';
import type { Transaction } from '../store/database.ts';
import type { GameRecord } from '../store/game-record.ts';
import { findRatings, type RatingRow, saveRating } from '../store/ratings.ts';
import { addToRecord } from '../store/records.ts';
import { insertScore } from '../store/scores.ts';
import { afterIdling, newcomer, rate, settledUntil, type Strength } from './glicko.ts';
import { scoringOf } from './scoring.ts';

/** Writes the ratings, the records and the score that a game earns, in the transaction that ends it. */
export async function settle(
  transaction: Transaction,
  kind: LoadedKind,
  record: GameRecord,
  state: unknown,
  at: number,
): Promise<void> {
  const { result } = record;
  if (!result || result.reason === 'aborted') return;
  if (record.rated) await settleRatings(transaction, record, result, at);
  await settleRecords(transaction, record);
  await settleScore(transaction, kind, record, state, at);
}

async function settleRecords(
  transaction: Transaction,
  { kind, seats, absent, outcomes }: GameRecord,
): Promise<void> {
  for (const [seat, player] of seats.entries()) {
    const outcome = absent.includes(seat) ? null : outcomes[seat];
    if (outcome && player?.username) await addToRecord(transaction, player.id, kind, outcome);
  }
}

async function settleScore(
  transaction: Transaction,
  kind: LoadedKind,
  record: GameRecord,
  state: unknown,
  at: number,
): Promise<void> {
  const { id, seats, turns, result } = record;
  const scoring = scoringOf(kind, record, state);
  const winner = seats.find((_, seat) => seat === result?.winner);
  if (!winner || (scoring !== 'scored' && scoring !== 'personal')) return;
  await insertScore(transaction, {
    game_id: id,
    user_id: winner.id,
    kind: kind.id,
    turns,
    at,
    community: scoring === 'scored',
  });
}

async function settleRatings(
  transaction: Transaction,
  { id, kind, seats }: GameRecord,
  { winner }: Result,
  at: number,
): Promise<void> {
  await transaction.lock('ratings');
  const before: (Strength & Pick<RatingRow, 'user_id' | 'games'>)[] = [];
  for (const player of seats) {
    if (!player?.username) return;
    const stored = (await findRatings(transaction.sql, player.id)).find((row) => row.kind === kind);
    const strength = stored ? afterIdling(stored, at - stored.played_at) : newcomer;
    before.push({ ...strength, user_id: player.id, games: stored?.games ?? 0 });
  }
  for (const [seat, own] of before.entries()) {
    const points = winner === null ? 0.5 : Number(winner === seat);
    const after = rate(own, [{ opponent: itemAt(before, otherSeat(seat)), points }]);
    const dates = { played_at: at, settled_until: settledUntil(after, at) };
    await saveRating(
      transaction.sql,
      { ...own, ...after, ...dates, kind, games: own.games + 1 },
      id,
    );
  }
}
