import { type Static, Type } from 'typebox';
import { Credentials, Role } from './account.ts';
import { nullable, strict, Timestamp } from './common.ts';

const Text = Type.String({ maxLength: 100, pattern: '^[^\\x00]*$' });
const Limit = Type.Optional(Type.Integer({ minimum: 1, maximum: 200 }));

export const UserFilter = Type.Object({
  search: Type.Optional(Type.String({ ...Text, description: 'A part of the username' })),
  only: Type.Optional(Type.Enum([...Role.enum, 'suspended'])),
  after: Type.Optional(Type.String({ ...Text, description: "The last page's `next`" })),
  limit: Limit,
});
export type UserFilter = Static<typeof UserFilter>;

export const ManagedUser = Type.Object({
  username: Type.String(),
  bot: Type.Boolean(),
  role: Role,
  suspended: Type.Boolean(),
});
export type ManagedUser = Static<typeof ManagedUser>;

export const UserPage = Type.Object({
  users: Type.Array(ManagedUser),
  next: nullable(Type.String()),
});
export type UserPage = Static<typeof UserPage>;

export const UserChange = Type.Object(
  {
    username: Type.Optional(Type.String()),
    role: Type.Optional(Type.Enum(['member', 'teacher', 'admin'])),
    suspended: Type.Optional(Type.Boolean()),
  },
  strict,
);
export type UserChange = Static<typeof UserChange>;

export const PasswordReset = Type.Object({
  password: Type.String(),
  abortedGames: Type.Integer({ description: 'Those whose secrets the password would have shown' }),
});
export type PasswordReset = Static<typeof PasswordReset>;

export const AdminClaim = Type.Object(
  {
    key: Type.String({ description: 'From the link that the server printed' }),
    signUp: Type.Optional(Credentials),
  },
  strict,
);

export const Act = Type.Enum([
  'set-role',
  'rename',
  'suspend',
  'reinstate',
  'reset-password',
  'remove-user',
  'void-game',
  'void-score',
  'cancel-tournament',
  'delete-tournament',
  'download-backup',
]);
export type Act = Static<typeof Act>;

export const LogEntry = Type.Object({
  at: Timestamp,
  admin: nullable(Type.String({ description: 'As they were named then; null for a command' })),
  act: Act,
  subject: Type.String({ description: 'The user, game or tournament, in words' }),
  detail: nullable(Type.String({ description: "The new role or name, or the thing's id" })),
});
export type LogEntry = Static<typeof LogEntry>;

export const LogFilter = Type.Object({
  before: Type.Optional(
    Type.Integer({
      minimum: 0,
      maximum: Number.MAX_SAFE_INTEGER,
      description: "The last page's `next`",
    }),
  ),
  limit: Limit,
});
export type LogFilter = Static<typeof LogFilter>;

export const LogPage = Type.Object({
  entries: Type.Array(LogEntry),
  next: nullable(Type.Integer()),
});
export type LogPage = Static<typeof LogPage>;
