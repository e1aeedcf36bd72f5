import type { Generated } from 'kysely';
import type { Seat } from '../../engine/rules.ts';
import type { TimeControl } from '../../protocol/game.ts';
import type { Ending, Format, TournamentStatus } from '../../protocol/tournament.ts';
import type { Json } from './columns.ts';

/** An entrant's running totals, so that neither pairing nor ranking reads the games played. */
export interface Card {
  /** By opponent's number: the pairings made, those that count for tie-breaks, and their points. */
  met: number[];
  faced: number[];
  scored: number[];
  won: number;
  drawn: number;
  lost: number;
  byes: number;
  byePoints: number;
  /** Swiss: byes, forfeits and rounds sat out, and the points that they brought. */
  unplayed: number;
  unplayedPoints: number;
  /** Swiss: the rounds sat out since the last one that they were there for. */
  satOut: number;
  /** Swiss: the seat of each game so far. */
  seats: Seat[];
  /** Whether they have shown themselves at any time since the start. */
  came: boolean;
  /** Whether it was the organiser who withdrew them. */
  removed: boolean;
}

/** An entrant is `expected` until they first show themselves, or miss a game. */
export type Attendance = 'expected' | 'present' | 'absent';

/** One whom the organiser `added` has `joined` by playing, or `declined` by leaving before that. */
export type Consent = 'added' | 'joined' | 'declined';

/** Two entrants' numbers, by seat. */
export type Fixture = [number, number];

export interface TournamentTables {
  tournaments: {
    serial: Generated<number>;
    id: string;
    name: string;
    /** Names a user only while that user exists, as does an entrant's `user_id`. */
    organiser_id: string;
    kind: string;
    options: Json<object>;
    clock: Json<Required<TimeControl>>;
    format: Format;
    games_per_pair: number | null;
    rounds: number | null;
    round: number;
    status: TournamentStatus;
    /** From the start until its last game is scored, which may be after it is cancelled. */
    active: boolean;
    /** Whether it has work waiting, other than an ended game to score. */
    due: boolean;
    /** The games of the Swiss round that are paired but not yet dealt. */
    undealt: Json<Fixture[]>;
    last_pairing: number;
    revision: number;
    created_at: number;
  };
  entrants: {
    tournament_id: string;
    user_id: string;
    /** In order of entry. From the start, they run from 0 with no gaps. */
    number: number;
    withdrawn: boolean;
    /** From the start, until they withdraw or the tournament is over. */
    live: boolean;
    attendance: Attendance;
    consent: Consent;
    card: Json<Card>;
  };
  /** A game, a forfeit or a bye. `first` and `second` are entrants' numbers. */
  pairings: {
    tournament_id: string;
    number: number;
    round: number | null;
    first: number;
    second: number | null;
    game_id: string | null;
    /** `null` until it has been scored. */
    ending: Ending | null;
    first_points: number;
    second_points: number;
  };
}
