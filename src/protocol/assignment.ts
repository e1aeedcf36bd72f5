import { type Static, Type } from 'typebox';
import { levels } from '../engine/computer.ts';
import { AnyKind, AnyObject, label, nullable, SeatNumber, strict, Timestamp } from './common.ts';
import { Game, TimeControl } from './game.ts';

const MOST_ATTEMPTS = 20;

const Level = Type.Enum([...levels]);
const Mark = Type.Number({
  description: 'Out of 100: the share of all its games that an attempt won. A draw is half a win',
});

/** What may still change once students have begun. */
const changeable = {
  name: label(100),
  deadline: Type.String({
    format: 'date-time',
    description: 'a date and time with its zone, such as 2030-01-31T17:00:00Z',
  }),
  attempts: Type.Integer({ minimum: 1, maximum: MOST_ATTEMPTS }),
};

export const NewAssignment = Type.Object(
  {
    ...changeable,
    kind: AnyKind,
    options: Type.Optional(AnyObject),
    levels: Type.Optional(
      Type.Array(Level, {
        description: `a list of the computer's levels to face, from: ${levels.join(', ')}`,
      }),
    ),
    gamesPerSeat: Type.Integer({
      minimum: 1,
      maximum: 200,
      description: 'Against each level. With no levels, the number of games played alone',
    }),
    clock: TimeControl,
  },
  strict,
);
export type NewAssignment = Static<typeof NewAssignment>;

export const AssignmentChange = Type.Partial(Type.Object(changeable), strict);
export type AssignmentChange = Static<typeof AssignmentChange>;

export const Assignment = Type.Object({
  id: Type.String(),
  classId: Type.String(),
  name: Type.String(),
  kind: Type.String(),
  options: AnyObject,
  levels: Type.Array(Level),
  gamesPerSeat: Type.Integer(),
  games: Type.Integer({ description: 'In one attempt' }),
  clock: Type.Object({ seconds: Type.Integer(), increment: Type.Integer() }),
  deadline: Timestamp,
  attempts: Type.Integer({ description: 'For each student' }),
});
export type Assignment = Static<typeof Assignment>;

export const AssignmentList = Type.Object({ assignments: Type.Array(Assignment) });

export const Submission = Type.Object(
  {
    number: Type.Optional(
      Type.Integer({
        minimum: 1,
        description: "The attempt's number. With it, a request that is sent twice counts once",
      }),
    ),
  },
  strict,
);

export const ExtraAttempts = Type.Object(
  {
    extraAttempts: Type.Integer({
      minimum: 0,
      maximum: MOST_ATTEMPTS,
      description: 'In all. They can be used after the deadline',
    }),
  },
  strict,
);

export const AttemptSummary = Type.Object({
  id: Type.String(),
  number: Type.Integer(),
  submittedAt: Timestamp,
  status: Type.Enum(['playing', 'waiting', 'ended', 'stopped', 'disconnected', 'failed'], {
    description:
      '`waiting` for its program, and `disconnected` once that has been too long. One that `failed` was a fault of the kind, and is not counted as used',
  }),
  played: Type.Integer({ description: 'The games that have ended' }),
  mark: Mark,
});
export type AttemptSummary = Static<typeof AttemptSummary>;

export const LevelResult = Type.Object({
  level: nullable(Level),
  won: Type.Integer(),
  drawn: Type.Integer(),
  lost: Type.Integer(),
  mark: Mark,
});
export type LevelResult = Static<typeof LevelResult>;

export const Attempt = Type.Object({
  ...AttemptSummary.properties,
  assignment: Assignment,
  username: Type.String(),
  levels: Type.Array(LevelResult),
  games: Type.Array(
    Type.Object({
      id: Type.String(),
      level: nullable(Level),
      seat: SeatNumber,
      turns: Type.Integer(),
      outcome: Game.properties.outcomes.items,
      reason: nullable(Game.properties.result.anyOf[0].properties.reason),
      hasReport: Type.Boolean({ description: 'Whether the program said what went wrong' }),
    }),
  ),
});
export type Attempt = Static<typeof Attempt>;

const student = {
  username: Type.String(),
  realName: nullable(Type.String({ description: "Only for the class's teachers" })),
};

export const StudentMarks = Type.Object({
  ...student,
  connected: Type.Boolean({ description: 'Whether their program is' }),
  mark: nullable(Mark),
  levels: Type.Array(LevelResult, { description: 'Of the best attempt, which gives the mark' }),
  attempts: Type.Array(AttemptSummary),
  attemptsLeft: Type.Integer({ description: 'That could be submitted now' }),
  extraAttempts: Type.Integer(),
});
export type StudentMarks = Static<typeof StudentMarks>;

export const Marks = Type.Object({
  assignment: Assignment,
  overdue: Type.Boolean({ description: 'Whether the deadline has passed' }),
  students: Type.Array(StudentMarks),
});
export type Marks = Static<typeof Marks>;

export const Gradebook = Type.Object({
  assignments: Type.Array(Assignment),
  students: Type.Array(
    Type.Object({
      ...student,
      marks: Type.Array(nullable(Mark), { description: 'One for each assignment' }),
    }),
  ),
});
export type Gradebook = Static<typeof Gradebook>;
