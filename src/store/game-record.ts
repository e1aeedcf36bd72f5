import type { Insertable, Selectable } from 'kysely';
import { type Clock, deadlineOf } from '../engine/clock.ts';
import { sum } from '../engine/lists.ts';
import type { Outcome, Result, Seat, Tagged } from '../engine/rules.ts';
import type { Status } from '../protocol/game.ts';
import type { Tables } from './schema/index.ts';

/** Whoever holds a seat. An anonymous hunter, a NetsBlox role and a removed user have no username. */
export interface Player {
  id: string;
  username: string | null;
  bot: boolean;
  /** What to call a player who has no username. */
  alias?: string | null;
  /** The computer may hold several seats of a game. This says from which it looks or acts. */
  inSeat?: Seat;
  /** Whether it is their program that is calling. */
  program?: boolean;
}

/** All that is known about a game besides its events. */
export interface GameRecord {
  id: string;
  /** Orders games by creation. */
  serial: number;
  kind: string;
  options: object;
  rated: boolean;
  public: boolean;
  /** False for the games of players with no account, and of attempts, which are in no public list. */
  listed: boolean;
  creatorId: string | null;
  tournamentId: string | null;
  /** A student's attempt at an assignment. */
  attemptId: string | null;
  createdAt: number;
  /** The number of the last change, from 0 for the opening. */
  revision: number;
  seats: readonly (Player | null)[];
  /** In a tournament game: the seats whose players have not come to it, or were removed. */
  absent: Seat[];
  /** The seats from which a program has acted. */
  programs: Seat[];
  awaiting: Seat[];
  turns: number;
  /** For each seat, the `turns` at which its present wait began, or `null` if all began at this one. */
  awaitedSince: number[] | null;
  result: Result | null;
  /** One for each seat, so that a game can be listed without its kind. */
  outcomes: readonly (Outcome | null)[];
  clock: Clock | null;
  rematchOffers: Seat[];
  nextGameId: string | null;
  /** Whether an admin has taken its win out of the Top 10s. */
  scoreVoided?: boolean;
}

/** Events that were appended together, and the seat's idempotency key if their action had one. */
export interface Change {
  at: number;
  events: Tagged[];
  seat: Seat | null;
  key: string | null;
}

/** A game that the database has yet to number. */
export type NewRecord = Omit<GameRecord, 'serial'>;

/** Not by a spread, whose copies of copies V8 makes and reads slowly. */
export function nextRevision(record: GameRecord, fields: Partial<GameRecord>): GameRecord {
  return Object.assign({}, record, fields, { revision: record.revision + 1 });
}

export function statusOf({ result, seats }: NewRecord): Status {
  if (result) return 'ended';
  return seats.includes(null) ? 'open' : 'playing';
}

/** Whether the server runs the game. To leave it is then a loss, and nobody can begin it afresh. */
export function isBinding({ tournamentId, attemptId }: NewRecord): boolean {
  return tournamentId !== null || attemptId !== null;
}

export function toRow(record: NewRecord): Insertable<Tables['games']> {
  return {
    id: record.id,
    kind: record.kind,
    options: JSON.stringify(record.options),
    rated: record.rated,
    public: record.public,
    listed: record.listed,
    creator_id: record.creatorId,
    tournament_id: record.tournamentId,
    attempt_id: record.attemptId,
    created_at: record.createdAt,
    revision: record.revision,
    absent: toBits(record.absent),
    programs: toBits(record.programs),
    awaiting: toBits(record.awaiting),
    turns: record.turns,
    ...clockColumns(record),
    ...milestoneColumns(record),
  };
}

type Columns<Name extends keyof Tables['games']> = Pick<
  Required<Insertable<Tables['games']>>,
  Name
>;

export function clockColumns({ clock }: NewRecord): Columns<'clock' | 'deadline'> {
  return { clock: clock && JSON.stringify(clock), deadline: clock && deadlineOf(clock) };
}

/** The columns that an ordinary turn leaves alone. */
export function milestoneColumns(
  record: NewRecord,
): Columns<'status' | 'outcomes' | 'winner' | 'reason' | 'rematch_offers' | 'next_game_id'> {
  return {
    status: statusOf(record),
    outcomes: JSON.stringify(record.outcomes),
    winner: record.result?.winner ?? null,
    reason: record.result?.reason ?? null,
    rematch_offers: toBits(record.rematchOffers),
    next_game_id: record.nextGameId,
  };
}

export function fromRow(
  row: Selectable<Tables['games']>,
  playerIn: (seat: Seat) => Player | null,
): GameRecord {
  const seats = [...row.outcomes.keys()];
  const fromBits = (bits: number): Seat[] => seats.filter((seat) => (bits >> seat) & 1);
  return {
    id: row.id,
    serial: row.serial,
    kind: row.kind,
    options: row.options,
    rated: row.rated,
    public: row.public,
    listed: row.listed,
    creatorId: row.creator_id,
    tournamentId: row.tournament_id,
    attemptId: row.attempt_id,
    createdAt: row.created_at,
    revision: row.revision,
    seats: seats.map(playerIn),
    absent: fromBits(row.absent),
    programs: fromBits(row.programs),
    awaiting: fromBits(row.awaiting),
    turns: row.turns,
    awaitedSince: row.awaited_since,
    result: row.reason && { winner: row.winner, reason: row.reason },
    outcomes: row.outcomes,
    clock: row.clock,
    rematchOffers: fromBits(row.rematch_offers),
    nextGameId: row.next_game_id,
    scoreVoided: row.score_voided,
  };
}

export function toBits(seats: readonly Seat[]): number {
  return sum(seats.map((seat) => 1 << seat));
}
