import { type Static, Type } from 'typebox';
import { Credentials } from './account.ts';
import { UserActivity } from './activity.ts';
import { ById, label, nullable, strict, Timestamp } from './common.ts';

export const MOST_STUDENTS = 2000;

export const NewClass = Type.Object({ name: label(100) }, strict);

export const ClassChange = Type.Object(
  { name: Type.Optional(label(100)), archived: Type.Optional(Type.Boolean()) },
  strict,
);
export type ClassChange = Static<typeof ClassChange>;

export const Class = Type.Object({
  id: Type.String(),
  name: Type.String(),
  archived: Type.Boolean(),
  standing: Type.Enum(['teacher', 'student', 'invited'], {
    description: 'What the caller is to the class',
  }),
  managed: Type.Boolean({ description: 'Whether its teachers manage the caller’s account' }),
  teachers: Type.Array(Type.String()),
  students: Type.Integer({ description: 'How many have joined' }),
});
export type Class = Static<typeof Class>;

export const ListCell = Type.Object(
  { heading: Type.String(), value: Type.String() },
  { description: 'A cell of a class list that identifies a student to the school' },
);
export type ListCell = Static<typeof ListCell>;

export const Student = Type.Object({
  username: Type.String(),
  realName: nullable(Type.String()),
  listCells: Type.Array(ListCell),
  joined: Type.Boolean({ description: 'False until the holder of an older account agrees' }),
  declined: Type.Boolean({ description: 'Whether they said no, or have left' }),
  managed: Type.Boolean({ description: 'Whether the teachers manage the account' }),
  needsSlip: Type.Boolean({ description: 'Whether the account has no password yet' }),
});
export type Student = Static<typeof Student>;

export const Roster = Type.Object({
  now: Timestamp,
  students: Type.Array(
    Type.Object({
      ...Student.properties,
      activity: nullable(UserActivity),
      lastFailure: nullable(Type.String({ description: 'The last game with a failure report' })),
    }),
  ),
});
export type Roster = Static<typeof Roster>;

const RealName = label(200);

export const StudentChange = Type.Object(
  { username: Type.Optional(Type.String()), realName: Type.Optional(nullable(RealName)) },
  strict,
);
export type StudentChange = Static<typeof StudentChange>;

export const Enrolment = Type.Object(
  {
    realName: Type.Optional(RealName),
    account: Type.Optional(
      Type.Object(Credentials.properties, { ...strict, description: 'To sign up with' }),
    ),
  },
  strict,
);
export type Enrolment = Static<typeof Enrolment>;

/** The path of a teacher or a student. */
export const InClass = Type.Object({ ...ById.properties, username: Type.String() });

export const SlipOrder = Type.Object(
  {
    which: Type.Enum(['missing', 'all'], {
      description: 'For the managed accounts that have had no slip, or for all of them',
    }),
  },
  strict,
);
export type SlipOrder = Static<typeof SlipOrder>;

export const Slip = Type.Object({
  username: Type.String(),
  realName: nullable(Type.String()),
  password: Type.String(),
  token: Type.String(),
});
export type Slip = Static<typeof Slip>;
