import { Type } from 'typebox';
import { AnyKind, ById, Wait } from '../../shapes/common.ts';
import { Action, Answering, Cursor, Keyed, Pov, Tail, Update } from '../../shapes/game.ts';
import { userOf } from '../callers.ts';
import { type App, patience } from '../http.ts';
import type { Parlour } from '../parlour.ts';

const tags = ['Play'];

export function playRoutes(app: App, { games, referee }: Parlour): void {
  app.post(
    '/games/:id/actions',
    {
      schema: {
        tags,
        summary: 'Act in a game. The answer comes once the action is on disk',
        params: ById,
        querystring: Answering,
        headers: Keyed,
        body: Action,
        response: { 200: Tail },
      },
      attachValidation: true,
    },
    (request) => {
      const { params, query, body, headers, validationError } = request;
      // The referee checks the body again, and can say what this game's own kind would take.
      if (validationError && validationError.validationContext !== 'body') throw validationError;
      const guards = { idempotencyKey: headers['idempotency-key'], turns: query.turns };
      return referee.act(params.id, userOf(request), body, guards);
    },
  );

  app.get(
    '/games/:id/events',
    {
      schema: {
        tags,
        summary: 'The events that follow a cursor',
        params: ById,
        querystring: Type.Object({
          after: Type.Optional(Cursor),
          wait: Wait,
          summary: Type.Optional(Type.Boolean({ description: 'Add the game, without its view' })),
        }),
        response: { 200: Update },
      },
    },
    (request, reply) => {
      const { after = 0, wait, summary } = request.query;
      const query = { after, summary };
      return games.poll(request.params.id, userOf(request), query, patience(reply, wait));
    },
  );

  app.get(
    '/turns',
    {
      schema: {
        tags,
        summary: 'The games that await the caller, oldest first',
        querystring: Type.Object({ kind: Type.Optional(AnyKind), wait: Wait }),
        response: { 200: Type.Object({ games: Type.Array(Pov) }) },
      },
    },
    async (request, reply) => {
      const { kind, wait } = request.query;
      return { games: await games.turns(userOf(request), kind, patience(reply, wait)) };
    },
  );
}
