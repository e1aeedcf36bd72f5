import type { Readable } from 'node:stream';
import type { FastifyReply, FastifySchemaCompiler } from 'fastify';
import { type TSchema, Type } from 'typebox';
import { PAGE_SIZE } from '../../play/games.ts';
import type { FirstTurns } from '../../play/turns.ts';
import { AnyKind, ById, Wait } from '../../protocol/common.ts';
import {
  Acted,
  Action,
  Answering,
  Cursor,
  Keyed,
  Pov,
  type Tail,
  Update,
} from '../../protocol/game.ts';
import { userOf } from '../callers.ts';
import { streamed } from '../fair-requests.ts';
import { type App, compileValidator, waitOptions } from '../http.ts';
import { pagedJson } from '../paged-json.ts';
import type { Parlour } from '../parlour.ts';

const tags = ['Play'];

const ActQuery = Type.Object({
  ...Answering.properties,
  wait: Wait,
  next: Type.Optional(
    Type.Enum(['same', 'any'], {
      description:
        'Whose turn to wait for: in the `same` game, which adds `game` to the answer, or in `any` of `kind`, which adds `games`',
    }),
  ),
  kind: Type.Optional(AnyKind),
});

const GameIds = Type.String({
  pattern: '^\\w+(,\\w+)*$',
  description: 'the ids of games to leave out, with commas between',
});

export function playRoutes(app: App, parlour: Parlour): void {
  const { attendance, games, kinds, referee, turns } = parlour;

  /** The referee checks the body, since only it knows the game's kind. */
  const allButTheBody: FastifySchemaCompiler<TSchema> = (route) =>
    route.httpPart === 'body'
      ? (body: unknown) => ({ value: body ?? {} })
      : compileValidator({ ...route, schema: kinds.fillIn(route.schema) });

  function withTurns<First extends FirstTurns>(
    reply: FastifyReply,
    { unread, ...first }: First,
    kind?: string,
  ): Omit<First, 'unread'> | Readable {
    if (unread.size === 0) return first;
    async function* pages(): AsyncGenerator<{ games: Pov[] }> {
      yield first;
      while (unread.size > 0) {
        yield { ...first, games: await turns.awaitingAmong(unread, userOf(reply.request), kind) };
      }
    }
    return longAnswer(reply, pagedJson('games', pages()));
  }

  app.post(
    '/games/:id/actions',
    {
      schema: {
        tags,
        operationId: 'act',
        summary:
          'Act in a game. The answer comes once the action is on disk, or with the next turn',
        params: ById,
        querystring: ActQuery,
        headers: Keyed,
        body: Action,
        response: { 200: Type.Unsafe<Acted | Readable>(Acted) },
      },
      validatorCompiler: allButTheBody,
      config: { action: true, guests: 'game' },
    },
    async (request, reply) => {
      const { params, query, body, headers } = request;
      const { wait, next, kind } = query;
      const user = userOf(request);
      const guards = { idempotencyKey: headers['idempotency-key'], turns: query.turns };
      const act = (): Promise<Tail> => referee.act(params.id, user, body, guards);
      if (wait === undefined && next === undefined) return act();
      const options = waitOptions(reply, wait);
      if (next !== 'any') return turns.nextInGame(params.id, user, act, options);

      const leave = await attendance.standByAgain(user, kind);
      const first = await turns.nextInAny(params.id, user, act, { kind }, options).finally(leave);
      return withTurns(reply, first, kind);
    },
  );

  app.get(
    '/games/:id/events',
    {
      config: { guests: 'game' },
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
      config: { guests: true },
      schema: {
        tags,
        operationId: 'listTurns',
        summary: "The games that await the caller: an assignment's first, and then the oldest",
        querystring: Type.Object({
          kind: Type.Optional(AnyKind),
          except: Type.Optional(GameIds),
          wait: Wait,
        }),
        response: {
          200: Type.Unsafe<{ games: Pov[] } | Readable>(Type.Object({ games: Type.Array(Pov) })),
        },
      },
    },
    async (request, reply) => {
      const { kind, except, wait } = request.query;
      const user = userOf(request);
      const filter = { kind, except: except?.split(',') };
      const leave = await attendance.standBy(user, kind);
      const first = await turns.list(user, filter, waitOptions(reply, wait)).finally(leave);
      return withTurns(reply, first, kind);
    },
  );
}

function longAnswer(reply: FastifyReply, text: AsyncIterable<string>): Readable {
  reply.type('application/json; charset=utf-8');
  return streamed(reply.request, text);
}
