import type { TimeControl } from '../../engine/clock.ts';
import type { Level } from '../../engine/computer.ts';
import type { Outcome } from '../../engine/rules.ts';
import type { Json } from './columns.ts';

export interface AssignmentTables {
  assignments: {
    id: string;
    class_id: string;
    name: string;
    kind: string;
    options: Json<object>;
    /** At each of its games. The computer has all but one. */
    seats: number;
    /** Empty if the student plays alone. */
    levels: Json<Level[]>;
    games_per_seat: number;
    clock: Json<TimeControl>;
    deadline: number;
    attempts: number;
    created_at: number;
  };
  /** They outlast a student's place in the class, so that one removed by mistake loses no marks. */
  attempts: {
    id: string;
    assignment_id: string;
    user_id: string;
    /** From 1, for each student and assignment. */
    number: number;
    /** Whether it is one of those that a teacher granted. */
    extra: boolean;
    submitted_at: number;
    /** Until its last game is scored. A student has one such attempt at most. */
    active: boolean;
    /** Why it deals no more games, if that is not because all have been played. */
    cut_short: 'stopped' | 'disconnected' | 'failed' | null;
    /** The game that is dealt and not yet scored. */
    game_id: string | null;
    /** In play time: since when the next game has waited for the student's program. */
    waiting_since: number | null;
    /** The student's, in each game that has been scored. */
    outcomes: Json<Outcome[]>;
    /** What those add up to: 2 for a win and 1 for a draw. */
    half_points: number;
  };
  extra_attempts: { assignment_id: string; user_id: string; count: number };
}
