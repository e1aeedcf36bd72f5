import { type Static, Type } from 'typebox';
import { Timestamp } from './common.ts';

export const CodeSort = Type.Enum(['game', 'tournament', 'class']);
export type CodeSort = Static<typeof CodeSort>;

export const JoinCode = Type.Object({
  code: Type.String({ description: 'To type at /join' }),
  link: Type.String({ description: 'To follow, or to put in a QR code' }),
  expiresAt: Timestamp,
});
export type JoinCode = Static<typeof JoinCode>;
