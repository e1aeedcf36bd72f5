import { itemAt } from '../engine/lists.ts';
import { otherSeat, type Outcome, type Seat } from '../engine/rules.ts';
import type { LoadedKind } from '../loader/load-kind.ts';
import { isAgainstOwnHand } from '../play/hand.ts';
import type { Transaction } from '../store/database.ts';
import type { GameRecord } from '../store/game-record.ts';
import { lockRatings, type RatingChange, saveRatings } from '../store/ratings.ts';
import { addToRecords, type RecordRow } from '../store/records.ts';
import { insertScores, type ScoreRow } from '../store/scores.ts';
import { refundRating, takeFromRecord } from '../store/voiding.ts';
import { afterIdling, newcomer, rate, settledUntil } from './glicko.ts';
import { scoringOf } from './scoring.ts';

const RANK: Record<Outcome, number> = { lost: 0, drawn: 1, won: 2 };

/** What one game earns its players. */
interface Earnings {
  rated: RatedGame[];
  records: RecordRow[];
  scores: ScoreRow[];
}

interface RatedGame {
  record: GameRecord;
  userIds: string[];
  at: number;
}

/** Writes the ratings, the records and the score that a game earns, in the transaction that ends it. */
export function settle(
  transaction: Transaction,
  kind: LoadedKind,
  record: GameRecord,
  state: unknown,
  at: number,
): void {
  const players = creditedSeats(kind, record, state);
  if (!players) return;
  const { seats } = record;
  const userIds = seats.flatMap((player) => (player?.username ? player.id : []));
  const isRated = record.rated && players.length === 2 && userIds.length === 2;
  transaction.batch(saveEarnings, {
    rated: isRated ? [{ record, userIds, at }] : [],
    records: recordsOf(record, players),
    scores: scoresOf(kind, record, state, at),
  });
}

/** Takes back the records and ratings that `settle` gave. The score goes with the game. */
export async function unsettle(
  transaction: Transaction,
  kind: LoadedKind,
  record: GameRecord,
  state: unknown,
): Promise<void> {
  const rows = recordsOf(record, creditedSeats(kind, record, state) ?? []);
  if (rows.length > 0 && record.rated) {
    await lockRatings(
      transaction,
      rows.map(({ user_id }) => user_id),
    );
    for (const { user_id } of rows) {
      await refundRating(
        transaction.sql,
        { user_id, kind: record.kind },
        record.id,
        newcomer.rating,
      );
    }
  }
  for (const row of rows) await takeFromRecord(transaction.sql, row);
}

/** The seats on whose records the game goes, or `null` if it earns nothing. */
function creditedSeats(kind: LoadedKind, record: GameRecord, state: unknown): Seat[] | null {
  const { result, seats } = record;
  if (!result || result.reason === 'aborted' || seats.includes(null)) return null;
  if (isAgainstOwnHand(seats)) return null;
  // A student's record is there for all to see, and would give their marks away.
  if (record.attemptId) return null;
  return [...seats.keys()].filter((seat) => tookPart(kind, record, state, seat));
}

/** The same few statements, however many games end together. */
async function saveEarnings(transaction: Transaction, earnings: Earnings[]): Promise<void> {
  const games = earnings.flatMap(({ rated }) => rated);
  const records = earnings.flatMap((each) => each.records);
  const scores = earnings.flatMap((each) => each.scores);
  if (games.length > 0) await settleRatings(transaction, games);
  await addToRecords(transaction.sql, records);
  await insertScores(transaction.sql, scores);
}

/** Anyone can be named as an opponent, so a game is theirs only once they have taken a turn. */
function tookPart({ rules }: LoadedKind, record: GameRecord, state: unknown, seat: Seat): boolean {
  if (record.tournamentId) return !record.absent.includes(seat);
  return record.seats.length === 1 || rules.turns(state, seat) > 0;
}

function recordsOf({ kind, seats, outcomes }: GameRecord, players: Seat[]): RecordRow[] {
  return players.flatMap((seat) => {
    const [player, outcome] = [seats[seat], outcomes[seat]];
    return outcome && player?.username ? { user_id: player.id, kind, outcome, games: 1 } : [];
  });
}

function scoresOf(kind: LoadedKind, record: GameRecord, state: unknown, at: number): ScoreRow[] {
  const { id, seats, turns, result } = record;
  const scoring = scoringOf(kind, record, state);
  const winner = seats.find((_, seat) => seat === result?.winner);
  if (!winner || (scoring !== 'scored' && scoring !== 'personal')) return [];
  const community = scoring === 'scored';
  return [{ game_id: id, user_id: winner.id, kind: kind.id, turns, at, community }];
}

/** In order, since a player may be in several of the games. */
async function settleRatings(transaction: Transaction, games: RatedGame[]): Promise<void> {
  const everyone = games.flatMap(({ userIds }) => userIds);
  const stored = await lockRatings(transaction, everyone);
  const ratings = new Map(stored.map((row) => [`${row.user_id} ${row.kind}`, row]));
  const changes: RatingChange[] = [];
  for (const { record, userIds, at } of games) {
    const { id, kind, outcomes } = record;
    const before = userIds.map((user_id) => {
      const known = ratings.get(`${user_id} ${kind}`);
      const strength = known ? afterIdling(known, at - known.played_at) : newcomer;
      return { ...strength, user_id, games: known?.games ?? 0 };
    });
    const rankOf = (seat: Seat): number => RANK[outcomes[seat] ?? 'lost'];
    for (const [seat, own] of before.entries()) {
      const points = (1 + Math.sign(rankOf(seat) - rankOf(otherSeat(seat)))) / 2;
      const after = rate(own, [{ opponent: itemAt(before, otherSeat(seat)), points }]);
      const dates = { played_at: at, settled_until: settledUntil(after, at) };
      const row = { ...own, ...after, ...dates, kind, games: own.games + 1 };
      ratings.set(`${own.user_id} ${kind}`, row);
      changes.push({ row, gameId: id });
    }
  }
  await saveRatings(transaction.sql, changes);
}
