import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { type AwaitingPage, PAGE_SIZE } from '../../play/games.ts';
import { AnyKind, ById, Wait } from '../../protocol/common.ts';
import { Action, Answering, Cursor, Keyed, Pov, Tail, Update } from '../../protocol/game.ts';
import { userOf } from '../callers.ts';
import { streamed } from '../fair-requests.ts';
import { type App, waitOptions } from '../http.ts';
import { pagedJson } from '../paged-json.ts';
import type { Parlour } from '../parlour.ts';

const tags = ['Play'];

export function playRoutes(app: App, { attendance, games, referee }: Parlour): void {
  app.post(
    '/games/:id/actions',
    {
      schema: {
        tags,
        operationId: 'act',
        summary: 'Act in a game. The answer comes once the action is on disk',
        params: ById,
        querystring: Answering,
        headers: Keyed,
        body: Action,
        response: { 200: Tail },
      },
      attachValidation: true,
      config: { action: true },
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
        operationId: 'listEvents',
        summary: 'The events that follow a cursor',
        params: ById,
        querystring: Type.Object({
          after: Type.Optional(Cursor),
          wait: Wait,
          summary: Type.Optional(Type.Boolean({ description: 'Add the game, without its view' })),
        }),
        response: { 200: Type.Unsafe<Update | Readable>(Update) },
      },
    },
    async (request, reply) => {
      const { after = 0, wait, summary } = request.query;
      const [{ id }, user] = [request.params, userOf(request)];
      const first = await games.poll(id, user, { after, summary }, waitOptions(reply, wait));
      if (first.events.length < PAGE_SIZE) return first;
      return longAnswer(reply, pagedJson('events', games.pagesFrom(first, id, user)));
    },
  );

  app.get(
    '/turns',
    {
      schema: {
        tags,
        operationId: 'listTurns',
        summary: 'The games that await the caller, oldest first',
        querystring: Type.Object({ kind: Type.Optional(AnyKind), wait: Wait }),
        response: {
          200: Type.Unsafe<{ games: Pov[] } | Readable>(Type.Object({ games: Type.Array(Pov) })),
        },
      },
    },
    async (request, reply) => {
      const { kind, wait } = request.query;
      const user = userOf(request);
      const leave = await attendance.standBy(user, kind);
      const first = await games.turns(user, kind, waitOptions(reply, wait)).finally(leave);
      if (first.unread.length === 0) return { games: first.games };

      async function* pages(page: AwaitingPage): AsyncGenerator<{ games: Pov[] }> {
        yield { games: page.games };
        if (page.unread.length > 0) yield* pages(await games.turnsAmong(page.unread, user));
      }
      return longAnswer(reply, pagedJson('games', pages(first)));
    },
  );
}

function longAnswer(reply: FastifyReply, text: AsyncIterable<string>): Readable {
  reply.type('application/json; charset=utf-8');
  return streamed(reply.request, text);
}
