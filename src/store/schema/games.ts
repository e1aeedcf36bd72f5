import type { Generated } from 'kysely';
import type { Clock } from '../../engine/clock.ts';
import type { Outcome, Result, Seat, Tagged } from '../../engine/rules.ts';
import type { Status } from '../../protocol/game.ts';
import type { Json } from './columns.ts';

export interface GameTables {
  games: {
    serial: Generated<number>;
    id: string;
    kind: string;
    options: Json<object>;
    rated: boolean;
    public: boolean;
    listed: boolean;
    creator_id: string | null;
    tournament_id: string | null;
    attempt_id: string | null;
    created_at: number;
    revision: number;
    status: Status;
    /** A set of seats, one bit each, as are `absent`, `programs` and `rematch_offers`. */
    awaiting: number;
    absent: number;
    programs: number;
    turns: number;
    awaited_since: Json<number[]> | null;
    /** One for each seat. */
    outcomes: Json<(Outcome | null)[]>;
    winner: Seat | null;
    reason: Result['reason'] | null;
    clock: Json<Clock> | null;
    /** In play time. */
    deadline: number | null;
    rematch_offers: number;
    next_game_id: string | null;
    score_voided: Generated<boolean>;
  };
  /** The taken seats. `player_id` names a user only while that user exists. */
  seats: {
    game_id: string;
    seat: Seat;
    player_id: string;
    alias: string | null;
    game_serial: number;
    kind: string;
    ended: boolean;
  };
  /**
   * The events, as they were appended. By serial, the primary key's entries are short,
   * so the games in play share a few pages of it.
   */
  changes: {
    game_serial: number;
    revision: number;
    at: number;
    events: Json<Tagged[]>;
    /** The rest are set if the action came with an idempotency key. */
    seat: Seat | null;
    key: string | null;
    action: Json<Tagged> | null;
    /** The seat's cursors before and after the action, between which its answer lies. */
    before: number | null;
    after: number | null;
  };
  reviews: { game_id: string; turn: number; verdict: Json<object> };
  /** The furthest that a game's `next_game_id` has been followed, so that no link is walked twice. */
  later_games: { game_id: string; later_game_id: string };
  /** The games that a deleted user has yet to resign, since their kind was not at hand. */
  owed_resignations: { game_id: string; player_id: string };
  seeks: {
    user_id: string;
    kind: string;
    terms: string;
    /** In play time. */
    expires_at: number;
    game_id: string | null;
  };
  /** One row: the play time at the last beat of any server. */
  uptime: { id: string; play_time: number };
  /** One row, on PostgreSQL: the secret name under which nodes listen and notify. */
  notice_channel: { id: string; name: string };
}
