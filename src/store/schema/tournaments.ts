import type { Generated } from 'kysely';
import type { Seat } from '../../engine/rules.ts';
import type { TimeControl } from '../../protocol/game.ts';
import type { Ending, Format, TournamentStatus } from '../../protocol/tournament.ts';
import type { Driver, Sql } from '../driver.ts';
import { type Json, partOf, required, unique } from './columns.ts';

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

export async function createTournamentTables(sql: Sql, driver: Driver): Promise<void> {
  const statements = [
    sql.schema
      .createTable('tournaments')
      .addColumn('serial', ...driver.serial)
      .addColumn('id', 'text', unique)
      .addColumn('name', 'text', required)
      .addColumn('organiser_id', 'text', required)
      .addColumn('kind', 'text', required)
      .addColumn('options', 'json', required)
      .addColumn('clock', 'json', required)
      .addColumn('format', 'text', required)
      .addColumn('games_per_pair', 'integer')
      .addColumn('rounds', 'integer')
      .addColumn('round', 'integer', required)
      .addColumn('status', 'text', required)
      .addColumn('active', 'boolean', required)
      .addColumn('last_pairing', 'integer', required)
      .addColumn('revision', 'integer', required)
      .addColumn('created_at', 'bigint', required),
    sql.schema.createIndex('tournaments_active').on('tournaments').column('active'),
    sql.schema
      .createIndex('tournaments_by_organiser')
      .on('tournaments')
      .columns(['organiser_id', 'status']),

    sql.schema
      .createTable('entrants')
      .addColumn('tournament_id', 'text', partOf('tournaments'))
      .addColumn('user_id', 'text', required)
      .addColumn('number', 'integer', required)
      .addColumn('withdrawn', 'boolean', required)
      .addColumn('card', 'json', required)
      .addPrimaryKeyConstraint('entrants_key', ['tournament_id', 'user_id']),

    sql.schema
      .createTable('pairings')
      .addColumn('tournament_id', 'text', partOf('tournaments'))
      .addColumn('number', 'integer', required)
      .addColumn('round', 'integer')
      .addColumn('first', 'integer', required)
      .addColumn('second', 'integer')
      .addColumn('game_id', 'text')
      .addColumn('ending', 'text')
      .addColumn('first_points', 'double precision', required)
      .addColumn('second_points', 'double precision', required)
      .addPrimaryKeyConstraint('pairings_key', ['tournament_id', 'number']),
    sql.schema
      .createIndex('pairings_by_entrants')
      .on('pairings')
      .columns(['tournament_id', 'first', 'second']),
    sql.schema
      .createIndex('pairings_unscored')
      .on('pairings')
      .columns(['tournament_id', 'ending'])
      .where('ending', 'is', null),
  ];
  for (const statement of statements) await statement.execute();
}
