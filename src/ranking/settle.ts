import { itemAt } from '../engine/lists.ts';
import { otherSeat, type Outcome, type Seat } from '../engine/rules.ts';
import type { LoadedKind } from '../loader/load-kind.ts';
import type { Transaction } from '../store/database.ts';
import type { GameRecord } from '../store/game-record.ts';
import { findRatings, type RatingRow, saveRating } from '../store/ratings.ts';
import { addToRecord } from '../store/records.ts';
import { insertScore } from '../store/scores.ts';
import { afterIdling, newcomer, rate, settledUntil, type Strength } from './glicko.ts';
import { scoringOf } from './scoring.ts';

const RANK: Record<Outcome, number> = { lost: 0, drawn: 1, won: 2 };

/** Writes the ratings, the records and the score that a game earns, in the transaction that ends it. */
export async function settle(
  transaction: Transaction,
  kind: LoadedKind,
  record: GameRecord,
  state: unknown,
  at: number,
): Promise<void> {
  const { result, seats } = record;
  if (!result || result.reason === 'aborted' || seats.includes(null)) return;
  // A student's record is there for all to see, and would give their marks away.
  if (record.attemptId) return;
  const players = [...seats.keys()].filter((seat) => tookPart(kind, record, state, seat));
  if (record.rated && players.length === 2) await settleRatings(transaction, record, at);
  await settleRecords(transaction, record, players);
  await settleScore(transaction, kind, record, state, at);
}

/** Anyone can be named as an opponent, so a game is theirs only once they have taken a turn. */
function tookPart({ rules }: LoadedKind, record: GameRecord, state: unknown, seat: Seat): boolean {
  if (record.tournamentId) return !record.absent.includes(seat);
  return record.seats.length === 1 || rules.turns(state, seat) > 0;
}

async function settleRecords(
  transaction: Transaction,
  { kind, seats, outcomes }: GameRecord,
  players: Seat[],
): Promise<void> {
  for (const seat of players) {
    const [player, outcome] = [seats[seat], outcomes[seat]];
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
  { id, kind, seats, outcomes }: GameRecord,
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
  const rankOf = (seat: Seat): number => RANK[outcomes[seat] ?? 'lost'];
  for (const [seat, own] of before.entries()) {
    const points = (1 + Math.sign(rankOf(seat) - rankOf(otherSeat(seat)))) / 2;
    const after = rate(own, [{ opponent: itemAt(before, otherSeat(seat)), points }]);
    const dates = { played_at: at, settled_until: settledUntil(after, at) };
    await saveRating(
      transaction.sql,
      { ...own, ...after, ...dates, kind, games: own.games + 1 },
      id,
    );
  }
}
