// Which games an attempt has, and what they are worth.
import type { Level } from '../../engine/computer.ts';
import { sum } from '../../engine/lists.ts';
import type { Outcome, Seat } from '../../engine/rules.ts';
import type { AttemptSummary, LevelResult } from '../../protocol/assignment.ts';
import type { AssignmentRow } from '../../store/assignments.ts';
import type { AttemptRow } from '../../store/attempts.ts';

type Plan = Pick<AssignmentRow, 'levels' | 'seats' | 'games_per_seat'>;

const HALF_POINTS: Record<Outcome, number> = { won: 2, drawn: 1, lost: 0 };

export function gamesIn(plan: Plan): number {
  return levelsOf(plan).length * gamesPerLevel(plan);
}

/** The opponent and the student's seat in a game, counted from 0: level by level, seats in turn. */
export function fixtureOf(plan: Plan, game: number): { level: Level | null; seat: Seat } {
  const level = plan.levels[Math.floor(game / gamesPerLevel(plan))] ?? null;
  return { level, seat: game % plan.seats };
}

export function halfPointsOf(outcomes: Outcome[]): number {
  return sum(outcomes.map((outcome) => HALF_POINTS[outcome]));
}

/** Out of 100, to one decimal place. */
export function markOf(halfPoints: number, games: number): number {
  return Math.round((500 * halfPoints) / games) / 10;
}

export function resultsByLevel(plan: Plan, outcomes: Outcome[]): LevelResult[] {
  const games = gamesPerLevel(plan);
  return levelsOf(plan).map((level, place) => {
    const own = outcomes.slice(place * games, (place + 1) * games);
    const count = (outcome: Outcome): number => own.filter((each) => each === outcome).length;
    const mark = markOf(halfPointsOf(own), games);
    return { level, won: count('won'), drawn: count('drawn'), lost: count('lost'), mark };
  });
}

export function summarise(plan: Plan, attempt: AttemptRow): AttemptSummary {
  const { id, number, active, cut_short, waiting_since, outcomes } = attempt;
  const going = waiting_since === null ? 'playing' : 'waiting';
  return {
    id,
    number,
    submittedAt: new Date(attempt.submitted_at).toISOString(),
    status: active ? going : (cut_short ?? 'ended'),
    played: outcomes.length,
    mark: markOf(attempt.half_points, gamesIn(plan)),
  };
}

/** What a student could submit now. The deadline does not bind those that a teacher has granted. */
export function attemptsLeft(
  { attempts, deadline }: AssignmentRow,
  made: AttemptRow[],
  granted: number,
  now: number,
): { regular: number; extra: number } {
  const used = made.filter(({ cut_short }) => cut_short !== 'failed');
  const extras = used.filter(({ extra }) => extra).length;
  return {
    regular: now > deadline ? 0 : Math.max(0, attempts - (used.length - extras)),
    extra: Math.max(0, granted - extras),
  };
}

function levelsOf({ levels }: Plan): (Level | null)[] {
  return levels.length > 0 ? levels : [null];
}

function gamesPerLevel({ seats, games_per_seat }: Plan): number {
  return seats * games_per_seat;
}
