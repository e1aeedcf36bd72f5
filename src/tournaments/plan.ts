import type { Random } from '../engine/random.ts';
import type { EntrantRow, TournamentRow } from '../store/tournaments.ts';
import type { Pair } from './card.ts';

/** A game in progress. */
export interface Table {
  pair: Pair;
  round: number | null;
  /** The entrants whom it awaits, unless one of them is following it. */
  missing: EntrantRow[];
  /** The ms since the last turn. */
  silence: number;
}

export interface Hall {
  tournament: Pick<TournamentRow, 'clock' | 'games_per_pair' | 'rounds' | 'round'>;
  entrants: EntrantRow[];
  tables: Table[];
  random: Random;
}

/** What to do next. With nothing to do and no game in progress, the tournament is over. */
export interface Plan {
  /** Set when the plan begins a round. */
  round?: number;
  games?: Pair[];
  forfeits?: Pair[];
  bye?: EntrantRow;
}

/** How long anyone waits for an entrant who missed their last game. */
const PATIENCE_WITH_NO_SHOWS_MS = 5000;

/** Whether the table should stop holding others up. Its game carries on regardless. */
export function isStalled({ missing, silence }: Table, patienceMs: number): boolean {
  const noShows = missing.every(({ card }) => card.attendance === 'missed');
  return missing.length > 0 && silence >= (noShows ? PATIENCE_WITH_NO_SHOWS_MS : patienceMs);
}
