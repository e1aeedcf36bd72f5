import { type Static, Type } from 'typebox';
import { AnyKind, strict } from './common.ts';
import { Action, Cursor, IdempotencyKey, type Pov, type Tail, Turns, type Update } from './game.ts';

const gameId = Type.String();

export const LiveQuery = Type.Object({
  turns: Type.Optional(
    Type.Boolean({ description: 'In place of news, send each turn and ending with its view' }),
  ),
  kind: Type.Optional(AnyKind),
});

export const ClientFrame = Type.Union([
  Type.Object(
    {
      type: Type.Literal('follow'),
      gameId,
      after: Type.Optional(Cursor),
      summary: Type.Optional(Type.Boolean()),
    },
    strict,
  ),
  Type.Object({ type: Type.Literal('unfollow'), gameId }, strict),
  Type.Object(
    {
      type: Type.Literal('act'),
      gameId,
      action: Action,
      turns: Type.Optional(Turns),
      idempotencyKey: Type.Optional(IdempotencyKey),
      ref: Type.Optional(Type.Integer()),
    },
    strict,
  ),
  Type.Object({ type: Type.Literal('ping') }, strict),
]);
export type ClientFrame = Static<typeof ClientFrame>;

/** Something happened in one of the user's own games. */
export const News = Type.Object({
  gameId,
  about: Type.Enum(['created', 'seated', 'turn', 'ended', 'rematch', 'deleted']),
  yourTurn: Type.Boolean(),
});
export type News = Static<typeof News>;

/** Which client frame a problem answers, as far as that frame could be read. */
export interface Cause {
  request?: 'follow' | 'act';
  gameId?: string;
  ref?: number;
}

export type ServerFrame =
  | ({ type: 'events'; gameId: string } & Update)
  | ({ type: 'acted'; gameId: string; ref: number } & Tail)
  | ({ type: 'news' } & News)
  | { type: 'turns'; games: Pov[]; deleted: string[] }
  | ({ type: 'problem'; status: number; code: string; detail: string } & Cause)
  | { type: 'pong' };

/** The close code of a socket whose login or token has ended. */
export type LoggedOutCode = 4401;
